"""What a serving process needs, under any server."""

import sys

KEEP_ALIVE_SECONDS = 120  # longer than any wait for a buzz, which would otherwise pay for a new connection
BACKLOG = 4096  # after a restart, a whole audience connects at once
CONNECTIONS_PER_PAGE = 4


def prepare(most_streams: int) -> None:
    # An import or a simulation must hand the interpreter to a buzz quickly.
    sys.setswitchinterval(0.001)
    if sys.platform != "win32":
        import resource

        # A laptop's default of 256 or 1,024 open files is less than one audience.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = CONNECTIONS_PER_PAGE * most_streams + 256
        if sys.platform == "darwin":
            wanted = min(wanted, 10_240)  # macOS refuses more, whatever its hard limit says
        ceiling = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, ceiling), hard))
