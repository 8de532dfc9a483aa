from app.rules.boards.board import Board, Category, Clue, Round

RIVERS = Category(
    "Rivers",
    (
        Clue(100, "It flows through Cairo", "The Nile", also=("Nile River",)),
        Clue(200),
        Clue(300, "It flows through Vienna", "Danube", wrong=("Rhine", "Elbe")),
    ),
)
PEAKS = Category("Peaks", (Clue(100), Clue(250, "The highest in Africa", "Kilimanjaro"), Clue(300)))
UNUSED = Category("", (Clue(100), Clue(200), Clue(300)))
SEAS = Category("Seas", (Clue(400, "The Dead Sea is a lake", "True", wrong=("False",)),))
LAST = Category("Deserts", (Clue(0, "The largest hot one", "Sahara"),))
GEOGRAPHY = Board("Geography", (Round((RIVERS, UNUSED, PEAKS)), Round((SEAS,))), LAST)
