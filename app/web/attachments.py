from io import BytesIO

from flask import Response, send_file


def attachment(data: bytes, name: str) -> Response:
    response = send_file(BytesIO(data), as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response
