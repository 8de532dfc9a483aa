from sqlalchemy import BigInteger
from sqlalchemy.orm import Mapped, mapped_column

from app.store.database.connection import Model


class Setting(Model):
    """A value that every server on this database shares."""

    __tablename__ = "settings"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]


class AdminSession(Model):
    """One browser that is signed in."""

    __tablename__ = "admin_sessions"

    id: Mapped[str] = mapped_column(primary_key=True)  # its token's signature, which no cookie can use
    expires_at: Mapped[int] = mapped_column(BigInteger)
