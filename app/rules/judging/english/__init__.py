"""All that the judge knows of English. Words are written as `letters.fold` leaves them."""


def listed(text: str) -> frozenset[str]:
    """An underscore stands for a space, here and in `paired`."""
    return frozenset(word.replace("_", " ") for word in text.split())


def paired(text: str) -> dict[str, str]:
    """Reads `word=meaning`."""
    return dict(pair.replace("_", " ").split("=") for pair in text.split())
