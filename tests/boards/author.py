"""Someone at the board editor, with JavaScript off."""

from io import BytesIO

from app.formats.boards.writing import write_board
from app.store.boards import saving
from app.store.database.connection import db
from app.store.models.boards import BoardRow
from tests.web.person import Person


class Author(Person):
    def __init__(self, app):
        super().__init__(app, "Author")
        self.app = app
        self.home = None  # of the board in hand

    def make(self, board=None, **fields):
        if board:
            fields["file"] = (BytesIO(write_board(board)), "board.csv")
        self.home = self.post("/boards/new", **fields).path
        return self

    @property
    def id(self):
        return self.home.rpartition("/")[2]

    @property
    def board(self):
        with self.app.app_context():
            return saving.board_of(db.session.get_one(BoardRow, self.id))

    @property
    def edit_link(self):
        return self.open(self.home).link(r"/boards/\w+/edit/\w+")

    def draw(self, tile=None, round_=1):
        """Opens a tile's form, or the board's. Gives a function that posts it, however much later."""
        self.open(f"{self.home}/clues/{tile}" if tile else f"{self.home}?round={round_}")
        path, hidden = self.form(tile or self.id)
        ticked = {"draws": "1"} if 'name="draws" value="1" checked' in self.page.html else {}
        return lambda **fields: self.post(path, **hidden | ticked | fields)

    def press(self, command, round_=1):
        return self.draw(round_=round_)(do=command)

    def paste(self, text, **fields):
        return self.post(f"{self.home}/paste", text=text, **fields)

    def names(self, round_=0):
        return [category.name for category in self.board.rounds[round_].categories]
