"""The names that spreadsheet programs and templates give a sheet, which say nothing of its subject."""

import re

NEW_SHEET = (
    "(?:work)?sheet|feuil(?:le)?|hoja|tabelle(?:nblatt)?|planilha|foglio|(?:werk)?blad|arkusz|hárok|munkalap"
    "|taulukko|sayfa|foaie|лист|аркуш|φύλλο|工作表|シート|시트|ورقة|الورقة|גיליון|แผ่น|แผ่นงาน|ชีต|trang[ _]tính"
    "|questions?|quiz|data"
)
# Without a number these could be subjects.
NUMBERED_NEW_SHEET = (
    "table|tabla|tableau|tabella|blatt|plan|página|folha|folla|full|orria|list|munka|taul|ark|foaia|lapas?|leht"
    "|lembar|helaian|शीट|पत्रक|form responses"
)
DEFAULT_NAME = re.compile(
    rf"(?:copy of )?(?:(?:{NEW_SHEET}) ?\d*|(?:{NUMBERED_NEW_SHEET}) ?\d+|create a quiz)(?: ?\(\d+\)|_\d+)?",
    re.IGNORECASE,
)


def category_of(sheet_name: str) -> str:
    return "" if DEFAULT_NAME.fullmatch(sheet_name.strip()) else sheet_name
