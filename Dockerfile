FROM python:3.13-slim AS build
WORKDIR /src
COPY requirements.txt ./
RUN python -m venv /opt/buzzboard \
    && /opt/buzzboard/bin/pip install --no-cache-dir -r requirements.txt
COPY pyproject.toml README.md ./
COPY app app
COPY migrations migrations
COPY examples examples
RUN /opt/buzzboard/bin/pip install --no-cache-dir ".[postgres]"

FROM python:3.13-slim
RUN useradd --uid 10001 --create-home buzzboard \
    && install -d -o buzzboard -g buzzboard -m 700 /data
COPY --from=build /opt/buzzboard /opt/buzzboard
ENV PATH=/opt/buzzboard/bin:$PATH BUZZBOARD_HOME=/data BUZZBOARD_CONTAINER=1 PORT=8000
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["buzzboard", "serve"]
