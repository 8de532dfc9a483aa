import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.formats.summary import Score, Summary, doubts_about, read_summary, write_summary
from app.rules.names import clean_name
from app.rules.quiz import TOP_SCORE


def read(text, encoding="utf-8"):
    return read_summary(text.encode(encoding), "summary.txt")


def test_a_game_is_written_as_its_name_a_space_and_plain_digits():
    assert write_summary([Score("Joe Student", 555610), Score("Bo", 0)]) == "Joe Student 555610\nBo 0\n"


@pytest.mark.parametrize(
    "text",
    [
        "Ana Lee 1111110\nPlayer 2 50\n",
        "Ana Lee\t1111110\r\nPlayer 2\t50",
        "Ana Lee      1.11111e+06\n\n\nPlayer 2     50  \n",
        "Ana Lee 1,111,110\rPlayer 2 50\r",
        "Ana Lee\n1111110\nPlayer 2\n50\n",
        "Ana Lee\n    Score: 1111110\nPlayer 2\nScore: 50\n",
        "\ufeffAna Lee 1111110\nPlayer 2\n  score:50\n",
    ],
)
def test_the_older_layouts_give_the_same_games(text):
    assert read(text) == ([("Ana Lee", 1111110), ("Player 2", 50)], [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_accents_survive_the_usual_encodings(encoding):
    assert read("Zoë Müller 10\nJosé García 110\n", encoding).scores == [
        ("Zoë Müller", 10),
        ("José García", 110),
    ]


@pytest.mark.parametrize(
    ("entry", "line", "cause"),
    [
        ("Cy\t3Di\t4", 2, "run together"),
        ("Cy 1111111", 2, "from 0 to 1,111,110"),
        ("Cy -5", 2, "from 0 to 1,111,110"),
        ("Cy 1.25e1", 2, "whole number"),
        ("Cy 12.5", 2, "whole number"),
        ("Cy", 2, "missing"),
        ("Cy\n  Score: \0", 3, "missing"),
        ("C" * 31 + " 10", 2, "30 characters"),
    ],
)
def test_a_bad_entry_is_reported_with_its_line_and_the_rest_are_kept(entry, line, cause):
    scores, [problem] = read(f"Ana 10\n{entry}\nBo 110\n")
    assert scores == [("Ana", 10), ("Bo", 110)]
    assert problem.line == line
    assert cause in problem.reason


def test_a_name_that_a_crash_overwrote_with_zeros_is_reported():
    scores, [problem] = read("Ana 10\n" * 100 + "\0\0\0dent 50\n")
    assert (len(scores), problem.line, "damaged" in problem.reason) == (100, 101, True)


def test_a_named_encoding_is_obeyed_and_a_name_that_does_not_fit_it_is_reported():
    data = "Łukasz 10\nBo 5\n".encode("cp1250")
    assert read_summary(data, "summary.txt", "cp1250").scores == [("Łukasz", 10), ("Bo", 5)]
    scores, [problem] = read_summary(data, "summary.txt", "utf-8")
    assert (scores, problem.line) == ([("Bo", 5)], 1)
    assert "another encoding" in problem.reason


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("What is 2 + 2?\n3\n4\n5\n6\n", "may not be a summary.txt"),
        ("Which came first?\nApollo 8\nGemini\nSkylab\nMir\n", "4 of 5 entries"),
        ("3\n3\n1 2\n2 3\n3 1\n", "may not be a summary.txt"),
        ("Name,Score\nAnn,50\n", "No line holds"),
        ("Cy 10\nAnn 50Bob 100\n", "“Ann 50Bob” may be two entries"),
        ("Zo\u043b 10\nИван 5\n", "another encoding"),
    ],
)
def test_a_wrong_or_damaged_file_is_doubted(text, doubt):
    [found] = doubts_about(read(text))
    assert doubt in found


@pytest.mark.parametrize(
    "text",
    [
        "",
        "John 3rd 10\nClass 10B 50\n007 5\n🎉 0\n",
        "Ann 10\nunreadable\n",
        "Ann\nScore: 10\nBo\nScore:\nCy\nScore:\n",
    ],
)
def test_a_summary_with_odd_names_or_lost_scores_is_not_doubted(text):
    assert doubts_about(read(text)) == []


def test_an_empty_file_holds_no_games():
    assert read("") == ([], [])


awkward = st.sampled_from(["Player 2", "007", "Score: 5", "Score:", "SCORE:", "Agent 47 Jr", "1e5", "5 5"])
typed = st.text("0123456789eE:,.+- \tScoré李🎉", min_size=1, max_size=12).filter(str.strip)
names = awkward | typed.map(clean_name)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.builds(Score, names, st.integers(0, TOP_SCORE)), max_size=5))
def test_whatever_is_written_reads_back_the_same(scores):
    assert read(write_summary(scores)) == (scores, [])


def test_real_summaries_give_their_true_results(corpus):
    for file, expected in json.loads((corpus / "summary/expected.json").read_text()).items():
        scores, problems = read_summary((corpus / "summary" / file).read_bytes(), file)
        assert [list(score) for score in scores] == expected["entries"], file
        assert len(problems) == expected["reported"], file
        assert doubts_about(Summary(scores, problems)) == [], file
