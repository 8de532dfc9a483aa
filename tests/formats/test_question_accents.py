from unicodedata import normalize

from app.formats.questions import Upload, read_bank

SHEET = "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2\n" + "".join(
    f"Où est le café numéro {n} ?,À côté,Là-bas,Très loin\n" for n in range(8)
)


def test_accents_saved_decomposed_give_the_same_questions():
    def read(form):
        questions = read_bank([Upload("sheet.csv", normalize(form, SHEET).encode())]).questions
        return [(question.fingerprint, question.answer) for question in questions]

    assert len(read("NFD")) == 8
    assert read("NFD") == read("NFC")
