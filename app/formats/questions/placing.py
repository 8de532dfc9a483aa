"""Choices that speak of other choices, and so cannot stand just anywhere."""

import re

ABOVE = re.compile(
    r"(?:(?:all|none|both|neither|any|either)(?: (?:of )?(?:the above|above|these|them|those))"
    r"(?: answers| options| choices)?|both|neither"
    r"|(?:todas|ninguna|nenhuma) (?:de las|las|das|as) (?:\w+ )?anteriores"
    r"|(?:toutes|aucune de) [lc]es réponses(?: ci-dessus| précédentes)?"
    r"|(?:alle|keine der) (?:oben )?genannten(?: antworten)?"
    r")(?: (?:are|is) (?:correct|true))?\.?",
    re.IGNORECASE,
)
LETTER = r"\(?[a-f]\)?"
BY_LETTER = re.compile(
    r"(?:(?:both|neither|either|only|answers|options|choices|ambas|beide|sowohl|weder|ni) ){0,2}"
    rf"{LETTER}(?:(?:,? (?:and|or|nor|y|e|o|ni|et|ou|und|oder|noch|als auch) |, ?| ?& ?){LETTER})+"
    r"(?: only| both| are (?:both )?(?:correct|true))?\.?",
    re.IGNORECASE,
)


def referring(choices: list[str]) -> list[str]:
    """Those that must follow the rest, in their order: "Both A and B", then "All of the above"."""
    above = [choice for choice in choices if ABOVE.fullmatch(choice)]
    by_letter = [choice for choice in choices if BY_LETTER.fullmatch(choice)]
    # With no two choices left to speak of, "A and C" are vitamins or blood groups.
    has_subjects = len(choices) - len(above) - len(by_letter) >= 2
    return by_letter + above if has_subjects else above
