import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from app.cli import main, terminal_quiz
from app.rules.quiz import draw

SUMMARY = Path("summary.txt")


def write_bank(numbers):
    """B is always right."""
    Path("q.txt").write_text("".join(f"Riddle {n}?\nred\ngreen\nblue\ngrey\n\n" for n in numbers))
    Path("a.txt").write_text("B\n" * len(numbers))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_bank(range(10))


def play(keys, name="Joe Student", arguments="q.txt a.txt 7", charset="utf-8"):
    typed = "\n".join([name, *keys])
    return CliRunner(charset).invoke(main, ["quiz", *arguments.split()], input=typed)


def asked(result):
    return [int(number) for number in re.findall(r"Riddle (\d+)", result.output)]


@pytest.mark.parametrize(
    ("keys", "score"),
    [("bBbBbB", 1111110), ("bbaybbbb", 555610), ("bbanbbb", 111110), ("aYbbbbbb", 555555), ("bbayc", 0)],
)
def test_a_finished_game_is_appended_to_the_summary(keys, score):
    assert play(keys).exit_code == 0
    assert SUMMARY.read_text() == f"Joe Student {score}\n"


def test_a_second_try_blanks_the_missed_choice_and_the_answer_follows():
    output = play("ayc").output
    assert re.search(
        r"Joe Student Here's Question Number 1 \(second try\)\n.*\n\nB. green\nC. blue\n", output
    )
    before, _, after = output.rpartition("Your choice? > ")
    assert "The answer is" not in before
    assert "The answer is B: green" in after


def test_invalid_entries_ask_again_at_no_cost():
    result = play(["Bo", "", "e", "bb", "a", "maybe", "y", "a", *"bbbbbb"], name=" ")
    assert result.output.count("Try again? (y/n) > ") == 2
    assert SUMMARY.read_text() == "Bo 555555\n"


@pytest.mark.parametrize("seed", [7, -7])
def test_a_seed_draws_from_the_file_without_its_repeats(seed):
    write_bank([0, 1, 0, 2, 3, 4, 1, 5, 6, 7])
    assert asked(play("bbbbbb", arguments=f"q.txt a.txt {seed}")) == draw(range(8), seed)


def test_a_short_bank_plays_what_it_has():
    write_bank([1, 2])
    play("bb")
    assert SUMMARY.read_text() == "Joe Student 110\n"


def test_the_rank_comes_from_the_summary_and_equal_scores_share_it():
    SUMMARY.write_text("Ana\t555610\nBo 1.11111e+06\nbroken\nCy 1111110\nDi 10")
    result = play("bbaybbbb")
    assert "The best game ever: Bo with 1111110.\nYour rank: 3rd of 5." in result.stdout
    assert "summary.txt, line 3" in result.stderr
    assert SUMMARY.read_text().endswith("Di 10\nJoe Student 555610\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_the_summary_keeps_its_encoding(encoding):
    SUMMARY.write_text("Zoë 110\n", encoding)
    play("ayc", name="José")
    assert SUMMARY.read_text(encoding) == "Zoë 110\nJosé 0\n"


def test_a_big_endian_summary_keeps_its_byte_order():
    SUMMARY.write_text("\ufeffZoë 110\n", "utf-16-be")
    play("ayc", name="José")
    assert SUMMARY.read_text("utf-16") == "Zoë 110\nJosé 0\n"


def test_a_screen_that_lacks_a_character_does_not_stop_the_game():
    Path("q.txt").write_text("What is π?\n1\n3.14\n5\n7\n", "utf-8")
    Path("a.txt").write_text("b")
    assert play("b", charset="cp1252").exit_code == 0


def test_the_end_of_input_records_nothing():
    result = play("bbb")
    assert (result.exit_code, SUMMARY.exists()) == (1, False)
    assert "nothing was recorded" in result.stderr


def test_ctrl_c_records_nothing(monkeypatch):
    def interrupt(_quiz):
        raise KeyboardInterrupt

    monkeypatch.setattr(terminal_quiz, "player_try", interrupt)
    assert "nothing was recorded" in play("bbbbbb").stderr
    assert not SUMMARY.exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("q.txt a.txt", "Missing argument 'SEED'"),
        ("q.txt a.txt 1 2", "unexpected extra argument"),
        ("q.txt a.txt 1.5", "not a valid integer"),
        ("gone.txt a.txt 1", "gone.txt: cannot open"),
        ("empty.txt empty.txt 1", "no questions"),
        ("q.txt short.txt 1", "10 question.*3 answer"),
    ],
)
def test_bad_arguments_name_the_cause_and_write_nothing(arguments, message):
    Path("empty.txt").touch()
    Path("short.txt").write_text("b b b")
    result = play("bbbbbb", arguments=arguments)
    assert result.exit_code
    assert re.search(message, result.stderr)
    assert not SUMMARY.exists()


def test_an_unusable_question_is_reported_and_left_out():
    Path("q.txt").write_text("Riddle 0?\nred\ngreen\nblue\ngrey\nRiddle 1?\nred\ngreen\ngreen\ngrey\n")
    Path("a.txt").write_text("BB")
    result = play("b")
    assert "Skipped q.txt, line 6" in result.stderr
    assert asked(result) == [0]
