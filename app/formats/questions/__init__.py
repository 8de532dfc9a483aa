"""Question files to questions and back."""

from app.formats.questions.bank import Reading, read_bank
from app.formats.questions.reading import Skipped, Upload

__all__ = ["Reading", "Skipped", "Upload", "read_bank"]
