"""The longest names and questions that a room accepts."""

from app.rules.question import MAX_BOARD_CHOICE, MAX_BOARD_TEXT, Question

NAMES = ("Wilhelmina Montgomery-Woodward", "Bartholomew Featherstonehaughs", "W" * 30)
FANS = ("Maximilian Wolfeschlegelsteins", "M" * 30)
PROSE = (
    "Which Mediterranean commonwealth, renowned among wandering mapmakers, was the home of modern banking? "
)


def words(start, length):
    return f"{start} {PROSE * 9}"[: length - 1] + "?"


def bank(choices, choice_length=MAX_BOARD_CHOICE, text_length=MAX_BOARD_TEXT):
    return [
        Question(
            words(n, text_length),
            tuple(words(choice, choice_length) for choice in range(choices)),
            answer=n % choices,
            category=words(n % 13, 60),
            explanation=words(n, 400),
        )
        for n in range(65)
    ]


# After the two largest come the largest that are set in each bigger size of type.
LONG_BANKS = {
    "Four long choices": bank(4),
    "Six long choices": bank(6),
    "Small type": bank(6, 58),
    "Medium type": bank(4, 60, 140),
    "Large type": bank(4, 30, 80),
}
