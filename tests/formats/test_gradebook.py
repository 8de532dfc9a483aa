import csv
from datetime import date
from io import StringIO

from msgspec.structs import replace

from app.formats.gradebook import write_gradebook
from app.rules.jeopardy import marks
from app.rules.jeopardy.audience import MISSED, Audience
from app.rules.jeopardy.ledger import Correction, Entry
from app.store.play import kept_audience
from tests.jeopardy.table import Table, own_board


def typed_game(*entries, played=(0,)):
    dealt = own_board([[200, 400, 600, 800]])
    return replace(Table(dealt=dealt).game, phase="over", played=played, entries=entries)


def test_typed_words_are_kept_as_text_and_follow_the_hosts_ruling():
    game = typed_game(Entry(0, 0, None, -200, said="=Lisboa"), Entry(0, 1, None, -200))
    game = replace(game, corrections={0: Correction(seats=(0,))})
    audience = Audience({"d": "Dee"}).with_vote(0, "d", MISSED, "=lisboa")
    kept = kept_audience.decode(kept_audience.encode(audience))
    rows = csv.reader(StringIO(write_gradebook(game, kept, date(2030, 1, 2)).decode("utf-8-sig")))
    assert {row[0]: row[-2:] for row in list(rows)[1:]} == {
        "Ana": ["'=Lisboa", "1"],
        "Bo": ["(no answer)", ""],
        "Cy": ["", ""],
        "Dee": ["'=lisboa", "1"],
    }


def test_the_hardest_clues_are_those_with_the_smallest_share_of_right_answers():
    right, wrong = (Entry(0, 0, None, 200, True), Entry(0, 1, None, -200))
    entries = (right, replace(wrong, clue=1), replace(right, clue=1), replace(wrong, clue=3))
    game = typed_game(*entries, played=(0, 1, 2, 3))
    assert marks.hardest(game, Audience()) == [(3, 0, 1), (2, 0, 0), (1, 1, 2)]
