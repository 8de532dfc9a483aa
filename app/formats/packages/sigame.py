"""The content.xml of a SIGame package, in versions 3, 4 and 5. A pack may mix their elements."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from app.formats.packages.contents import at_tile
from app.formats.packages.xml_tree import text_of
from app.formats.questions.reading import MORE_MEDIA, Skipped
from app.formats.questions.usable import clean, clean_lines
from app.formats.records.record import Record
from app.formats.records.source import Source
from app.rules.media import Media, MediaKind
from app.rules.phrase import phrase

KINDS: dict[str, MediaKind] = {"image": "image", "voice": "audio", "audio": "audio", "video": "video"}
FOLDERS = {"image": "Images", "audio": "Audio", "video": "Video"}
LAST_ROUNDS = {"final", "themeList"}
ORDINARY = {"", "simple", "withButton"}
NO_CLUE = phrase("its clue is a web page, which cannot be shown")
PAGE_LEFT_OUT = phrase("a web page that goes with it is left out. Check that it can be answered without.")
NOT_IN_WORDS = phrase("it is not answered in words")


@dataclass
class Side:
    """What is shown with a clue, or with its answer."""

    words: list[str] = field(default_factory=list)
    media: list[Media] = field(default_factory=list)
    has_page: bool = False


def read_sigame(package: Element) -> Source:
    authors = [clean(text_of(author)) for author in package.iterfind("info/authors/author")]
    credit = ", ".join(author for author in authors if author and not author.startswith("@"))  # or a link
    source = Source("sigame", phrase("a SIGame package"), [], clean(package.get("name", "")), credit)
    for number, round_ in enumerate(package.iter("round"), 1):
        name = "final" if _is_final(round_) else str(number)
        for column, theme in enumerate(round_.iterfind("themes/theme"), 1):
            for question in theme.iterfind("questions/question"):
                # The whole file is often one line, so its questions are numbered instead.
                tile = Record(len(source.records) + 1, name, str(column), clean(theme.get("name", "")))
                price = question.get("price", "").strip()
                tile.value = price if price.isdecimal() and price.strip("0") else ""
                source.records.append(tile)
                if price != "-1" and (reason := _fill(tile, question, theme)):
                    source.skipped.append(Skipped(tile.line, at_tile(tile, reason)))
                if tile.doubt:
                    source.notes.append(at_tile(tile, tile.doubt))
                    tile.doubt = ""
    source.records = [tile for tile in source.records if tile.round != "final" or tile.clue or tile.media]
    return source


def _is_final(round_: Element) -> bool:
    """Authors also give that type to rounds with whole columns."""
    themes = round_.findall("themes/theme")
    single = sum(len(theme.findall("questions/question")) <= 1 for theme in themes)
    return round_.get("type") in LAST_ROUNDS and 2 * single >= len(themes)


def _fill(tile: Record, question: Element, theme: Element) -> str:
    """Gives the reason if the question cannot be played. Then, or if there is none, the tile is a hole."""
    clue, answer = map(_side, _items(question))
    if _setting(question, "knows") == "never" or not (clue.words or clue.media):
        return NO_CLUE if clue.has_page else ""
    accepted = [text for each in question.iterfind("right/answer") if (text := clean_lines(text_of(each)))]
    options = {
        option.get("name", "").casefold(): "\n".join(_side(option.iterfind("item")).words)
        for option in question.iterfind("params/param[@name='answerOptions']/param")
    }
    answer_type = _setting(question, "answerType")
    if answer_type in ("point", "client") or (answer_type == "select" and not all(options.values())):
        return NOT_IN_WORDS
    if answer_type == "select" and options and accepted:
        tile.choices = list(options.values())
        accepted = [options.get(accepted[0].casefold(), accepted[0])]
    # A handed-on question has a theme of its own. A theme's remark often says what its pictures ask.
    words = [_setting(question, "theme"), *(clue.words or [text_of(theme, "info/comments")])]
    tile.clue = clean_lines("\n".join(words))
    tile.answer, *tile.also = accepted or ["\n".join(answer.words)]
    remarks = [*(answer.words if accepted else []), text_of(question, "info/comments")]
    tile.explanation = clean_lines("\n".join(remarks))
    tile.media, tile.answer_media = next(iter(clue.media), None), next(iter(answer.media), None)
    if clue.has_page:
        tile.doubt = PAGE_LEFT_OUT
    elif clue.media[1:] or answer.media[1:]:
        tile.doubt = MORE_MEDIA
    named = question.find("type")
    kind = question.get("type", "") if named is None else named.get("name", "")
    tile.special = "" if kind in ORDINARY else clean(kind)[:30]
    return ""


def _items(question: Element) -> tuple[list[Element], list[Element]]:
    """Those of the clue, and those of the answer."""
    clue = question.findall("params/param[@name='question']/item")
    clue = clue or question.findall("script/step[@type='showContent']/param/item")
    if clue:
        return clue, question.findall("params/param[@name='answer']/item")
    atoms = question.findall("scenario/atom")
    marker = next((at for at, atom in enumerate(atoms) if atom.get("type") == "marker"), len(atoms))
    return atoms[:marker], atoms[marker + 1 :]


def _side(items: Iterable[Element]) -> Side:
    side = Side()
    for item in items:
        text, kind = text_of(item), item.get("type", "")
        if not text:
            continue
        if kind in KINDS:
            is_packed = text.startswith("@") or item.get("isRef", "").lower() == "true"
            name = text.removeprefix("@") if item.tag == "atom" else text
            folder = f"{FOLDERS[KINDS[kind]]}/" if is_packed and "\\" not in name else ""
            side.media.append(Media(KINDS[kind], folder + name))
        elif kind == "html":
            side.has_page = True
        else:
            side.words.append(clean_lines(text))
    return side


def _setting(question: Element, name: str) -> str:
    return text_of(question, f"params/param[@name='{name}']") or text_of(
        question, f"type/param[@name='{name}']"
    )
