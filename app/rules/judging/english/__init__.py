"""All that the judge knows of English. Words are written as `letters.fold` leaves them."""


def listed(text: str) -> frozenset[str]:
    return frozenset(text.split())


def paired(text: str) -> dict[str, str]:
    """Reads `word=meaning`, with an underscore for a space."""
    return dict(pair.replace("_", " ").split("=") for pair in text.split())
