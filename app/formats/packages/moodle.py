"""Moodle's XML export."""

import re
from xml.etree.ElementTree import Element

from app.formats.packages.archive import base_name
from app.formats.packages.contents import Contents
from app.formats.packages.embedded import embedded_media
from app.formats.packages.xml_tree import line_of, text_of
from app.formats.questions.limits import MAX_FIELD
from app.formats.questions.markup import TAG, from_html, from_possible_html, media_in
from app.formats.questions.reading import MORE_MEDIA, Skipped
from app.formats.questions.tables.cells import unlabelled
from app.formats.questions.usable import TRUE_FALSE, Unusable, clean, clean_lines
from app.formats.records.record import Record
from app.formats.records.source import Source
from app.rules.phrase import phrase

CHOSEN, TYPED = {"multichoice", "multichoiceset", "truefalse"}, {"shortanswer", "numerical"}
PATH_STEP = re.compile(r"(?<!/)/(?!/)")  # a doubled slash is part of a name
NO_CATEGORY = re.compile(r"\$\w+\$|top|")
WILDCARD = re.compile(r"(?<!\\)\*")
EXACT_ONLY = phrase("Moodle also takes answers that are near this one, and here it must be exact.")


def read_moodle(quiz: Element) -> Source:
    contents, category = Contents(), ""
    source = Source("moodle", "Moodle XML", [], notes=contents.notes, files=contents.files)
    for question in quiz.iter("question"):
        if question.get("type") == "category":
            path = text_of(question, "category") or text_of(question, "name")
            name = PATH_STEP.split(path.strip("/"))[-1].replace("//", "/")
            category = "" if NO_CATEGORY.fullmatch(name) else clean(from_possible_html(name))
            continue
        record = Record(line_of(question), category=category)
        try:
            _read_answers(record, question)
            _read_clue(record, question, contents)
        except Unusable as problem:
            source.skipped.append(Skipped(record.line, problem.args[0]))
        else:
            source.records.append(record)
    return source


def _read_answers(record: Record, question: Element) -> None:
    kind = question.get("type", "")
    if kind not in CHOSEN | TYPED:
        raise Unusable(phrase("a question of the type “%(type)s” cannot be played", type=clean(kind)[:30]))
    answers = question.findall("answer")
    marks = list(map(_fraction, answers))
    best = max(marks, default=0)
    if best <= 0:
        raise Unusable(phrase("no answer is marked as right"))
    right = [answer for answer, mark in zip(answers, marks, strict=True) if mark == best]
    if kind in TYPED:
        texts = [text_of(answer, "text") for answer in right]
        record.answer, *record.also = (clean(WILDCARD.sub(" ", text).replace("\\*", "*")) for text in texts)
        if any(map(WILDCARD.search, texts)) or any(text_of(each, "tolerance").strip("0.,") for each in right):
            record.doubt = EXACT_ONLY
        return
    picks_several = text_of(question, "single").lower() in ("false", "0")
    if right[1:] or (picks_several and sum(mark > 0 for mark in marks) > 1):
        raise Unusable(phrase("it has several right answers"))
    if any(media_in(text_of(answer, "text")) for answer in answers):
        raise Unusable(phrase("its choices have pictures, sound or video"))
    choices = unlabelled([_words(answer) for answer in answers])
    if kind == "truefalse" and sorted(map(str.title, choices)) == sorted(TRUE_FALSE):
        choices = [choice.title() for choice in choices]
    record.choices, record.answer = choices, choices[marks.index(best)]
    record.right = [marks.index(best)]


def _read_clue(record: Record, question: Element, contents: Contents) -> None:
    asked, feedback = question.find("questiontext"), question.find("generalfeedback")
    if asked is None:
        raise Unusable(phrase("no question text"))
    record.clue = _words(asked)
    if len(record.clue) > MAX_FIELD:
        raise Unusable(phrase("its text is over the limit of %(limit)s characters", limit=MAX_FIELD))
    html, files = text_of(asked, "text"), _files(asked)
    if image := text_of(question, "image"):  # before Moodle 2
        html += f'<img src="{image}">'
        files[base_name(image)] = text_of(question, "image_base64")
    record.media, has_more = embedded_media(html, contents, files)
    if feedback is not None:
        record.explanation = words if len(words := _words(feedback)) <= MAX_FIELD else ""
        record.answer_media, others = embedded_media(text_of(feedback, "text"), contents, _files(feedback))
        has_more = has_more or others
    if has_more:
        record.doubt = MORE_MEDIA


def _words(element: Element) -> str:
    text = text_of(element, "text")
    if element.get("format") == "plain_text":
        return clean_lines(text)
    is_a_tag = element.tag == "answer" and TAG.fullmatch(text)  # which is what the question asks about
    if element.get("format") == "html" and not is_a_tag:
        return from_html(text)
    return clean_lines(from_possible_html(text))


def _files(element: Element) -> dict[str, str]:
    return {base_name(file.get("name", "")): text_of(file) for file in element.iterfind("file")}


def _fraction(answer: Element) -> float:
    mark = re.match(
        r"-?\d{1,3}(?:\.\d{1,9})?", answer.get("fraction", "").strip() or text_of(answer, "fraction")
    )
    return float(mark[0]) if mark else 0
