"""Raised and lowered text as plain characters, since ten squared without its formatting is 102."""

RAISED = dict(
    zip(
        "0123456789+-−–=()abcdefghijklmnoprstuvwxyz",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ",
        strict=True,
    )
)
LOWERED = dict(zip("0123456789+-−–=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True))
ORDINAL_ENDINGS = ("st", "nd", "rd", "th")


def superscript(text: str) -> str:
    return text if text.strip() in ORDINAL_ENDINGS else _shifted(text, RAISED, "^")


def subscript(text: str) -> str:
    return _shifted(text, LOWERED, "_")


def _shifted(text: str, characters: dict[str, str], sign: str) -> str:
    core = text.strip()
    if all(character in characters for character in core):
        return text.replace(core, "".join(characters[character] for character in core))
    if not any(character.isalnum() for character in core):
        return text  # ® and ° mean the same on the line
    return text.replace(core, f"{sign}{core}" if len(core) == 1 else f"{sign}({core})")
