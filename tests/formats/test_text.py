import pytest

from app.formats.text import ENCODINGS, FormatError, accented_lines, decode, encoding_name

FRENCH = "Où se trouve la forêt de Brocéliande ?\nPrès de Rennes\nÀ côté de Nîmes\n"
POLISH = "Która rzeka przepływa przez Łódź?\nŻadna duża rzeka\nWisła, najdłuższa w całym kraju\n"
RUSSIAN = "Какая река протекает через Москву?\nМосква-река\nВолга\n"


@pytest.mark.parametrize(
    ("text", "saved_as", "name"),
    [
        (FRENCH, "utf-8", "UTF-8"),
        (FRENCH, "utf-8-sig", "UTF-8"),
        (RUSSIAN, "utf-16", "UTF-16"),
        (FRENCH, "cp1252", "Windows-1252"),
        (POLISH, "cp1250", "Windows-1250"),
        (RUSSIAN, "cp1251", "Windows-1251"),
        ("BMW is what?\nA. x", "ascii", "UTF-8"),
        ("", "ascii", "UTF-8"),
    ],
)
def test_the_usual_encodings_are_detected(text, saved_as, name):
    decoded = decode(text.encode(saved_as), "q.txt")
    assert (decoded.text, encoding_name(decoded.encoding)) == (text, name)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_offered_encoding_can_be_chosen(encoding):
    assert decode("§ 1".encode(encoding), "q.txt", encoding) == ("§ 1", encoding)


def test_a_chosen_encoding_may_go_by_any_of_its_names():
    assert decode("Ω".encode("cp1253"), "q.txt", "Windows-1253") == ("Ω", "cp1253")


def test_a_byte_that_does_not_fit_is_replaced():
    assert decode("café ".encode("utf-8-sig") + b"\x92s", "q.txt", "utf-8").text == "café \ufffds"


@pytest.mark.parametrize("name", ["klingon", "base64", "idna", "\0"])
def test_an_unknown_encoding_is_refused(name):
    with pytest.raises(FormatError, match="is not an encoding"):
        decode(b"abc", "q.txt", name)


def test_a_picture_is_not_text():
    with pytest.raises(FormatError, match="not text"):
        decode(b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "q.txt")


def test_samples_are_short_and_show_the_accents():
    text = f"plain\n{'a' * 99}é{'b' * 99}\n" + "né\n" * 9
    assert accented_lines(text, 2) == [f"…{'a' * 50}é{'b' * 49}…", "né"]
    assert accented_lines("plain\n") == []
