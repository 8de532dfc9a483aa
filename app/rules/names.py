import unicodedata

from app.rules.refusal import Refused

MAX_NAME = 30
# Control characters and text-direction overrides could disguise a name or break a line of summary.txt.
_UNSEEN = dict.fromkeys(
    [*range(0x20), *range(0x7F, 0xA0), 0x200B, *range(0x202A, 0x202F), *range(0x2066, 0x206A), 0xFEFF], " "
)


def one_line(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).translate(_UNSEEN).split())


def clean_name(typed: str) -> str:
    name = one_line(typed)
    if not name:
        raise Refused("Type a name first.")
    if len(name) > MAX_NAME:
        raise Refused(f"A name can have at most {MAX_NAME} characters.")
    return name
