from werkzeug.routing import BaseConverter


class RoomCode(BaseConverter):
    regex = "[A-Za-z]{4}"

    def to_python(self, value: str) -> str:
        return value.upper()


class Hex(BaseConverter):
    regex = "[0-9a-f]{1,32}"
