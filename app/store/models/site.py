from sqlalchemy.orm import Mapped, mapped_column

from app.store.db import Model


class Setting(Model):
    """A value that every server on this database shares."""

    __tablename__ = "settings"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]
