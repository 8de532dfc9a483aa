"""A workbook's cell as its author saw it: 95% and not 0.95, 1984 and not 1984.0."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

# Quoted text, an escaped character, a currency, then padding and colours, which show nothing.
LITERAL = r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|[_*].|\[[^\]]*\]'
NUMBER_PART = re.compile(rf"{LITERAL}|(?P<code>General|[#0?]* ?\?+/[?\d]+|[#0?.][#0?,.]*(?:E[+-]0+)?)", re.I)
DATE_PART = re.compile(rf"{LITERAL}|(?P<code>AM/PM|y+|m+|d+|h+|s+)", re.I)
# These two follow the reader's regional settings, so no order of day and month is the author's.
REGIONAL_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}
DATE_CODES = {"yy": "%y", "yyyy": "%Y", "mm": "%m", "mmm": "%b", "mmmm": "%B", "dd": "%d", "ddd": "%a"}
DATE_CODES |= {"dddd": "%A", "hh": "%H", "ss": "%S", "am/pm": "%p"}
MINUTES = re.compile(r"(?<=h[:.])mm?|mm?(?=[:.]s)", re.I)  # an m beside hours or seconds
SECOND_DECIMALS = re.compile(r"(?:(?<=s)|(?<=s\]))[.,](0{1,3})", re.I)
DURATION_PART = re.compile(rf"(?P<code>\[(?:h+|m+|s+)\]|h+|m+|s+)|{LITERAL}", re.I)
UNIT_SECONDS = {"h": 3600, "m": 60, "s": 1}
ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def displayed(value: object, number_format: str | None) -> str:
    sections = (number_format or "General").split(";")
    match value:
        case bool():
            return str(value).upper()
        case int() | float() if value < 0 and len(sections) > 1:
            return _number(-value, sections[1])
        case int() | float():
            return ("-" if value < 0 else "") + _number(abs(value), sections[0])
        case datetime() if value.time() == time() and re.search("y.*h", sections[0], re.I):
            return value.date().isoformat()
        case datetime():
            return _moment(value, sections[0])
        case date():
            return displayed(datetime.combine(value, time()), number_format)
        case time():
            return _moment(datetime.combine(date(1900, 1, 1), value), sections[0])
        case timedelta():
            return _duration(value, sections[0])
    return str(value).replace("_x000D_", " ")


def _literal(part: re.Match[str]) -> str:
    return part["quoted"] or part["escaped"] or part["currency"] or ""


def _number(value: float, pattern: str) -> str:
    if sum(bool(part["code"]) for part in NUMBER_PART.finditer(pattern)) != 1:
        return _digits(value, "General")
    if "%" in NUMBER_PART.sub("", pattern):
        value *= 100
    return NUMBER_PART.sub(
        lambda part: _digits(value, part["code"]) if part["code"] else _literal(part), pattern
    )


def _digits(value: float, code: str) -> str:
    exact = Decimal(f"{value:.15g}")
    if code.lower() == "general":
        return f"{exact:f}" if 1e-9 < value < 1e21 else f"{value:.15G}"
    if "/" in code:
        return _fraction(value, code)
    whole, _, decimals = code.upper().partition("E")[0].partition(".")
    if "E" in code.upper():
        return f"{value:.{len(decimals)}E}"
    rounded = exact.quantize(Decimal(1).scaleb(-len(decimals)), context=ROUNDING)
    units, _, tenths = format(rounded, ",f" if "," in whole else "f").partition(".")
    tenths = tenths.rstrip("0").ljust(decimals.count("0"), "0")
    return units.zfill(whole.count("0")) + (f".{tenths}" if tenths else "")


def _fraction(value: float, code: str) -> str:
    fraction = Fraction(value).limit_denominator(10 ** len(code.partition("/")[2]) - 1)
    whole, rest = divmod(fraction, 1)
    return f"{whole} {rest}" if whole and rest and " " in code else str(fraction)


def _whole_seconds(span: timedelta, pattern: str) -> tuple[int, str]:
    """Rounds as the pattern shows seconds, and writes any tenths or hundredths into it."""
    decimals = SECOND_DECIMALS.search(pattern)
    places = len(decimals[1]) if decimals else 0
    rounded = Decimal(str(span.total_seconds())).quantize(Decimal(1).scaleb(-places), context=ROUNDING)
    seconds, _, fraction = f"{rounded:f}".partition(".")
    return int(seconds), SECOND_DECIMALS.sub(f".{fraction}", pattern)


def _duration(value: timedelta, pattern: str) -> str:
    """The unit in brackets runs on past 24 or 60."""
    seconds, pattern = _whole_seconds(abs(value), pattern)

    def show(part: re.Match[str]) -> str:
        if not part["code"]:
            return _literal(part)
        unit = part["code"].strip("[]").lower()
        amount = seconds // UNIT_SECONDS[unit[0]]
        return str(amount if part["code"].startswith("[") else amount % 60).zfill(len(unit))

    return ("-" if value < timedelta() else "") + DURATION_PART.sub(show, pattern)


def _moment(value: datetime, pattern: str) -> str:
    midnight = datetime.combine(value, time())
    seconds, pattern = _whole_seconds(value - midnight, REGIONAL_DATES.get(pattern, pattern))
    value = midnight + timedelta(seconds=seconds)
    pattern = MINUTES.sub(lambda code: str(value.minute).zfill(len(code[0])), pattern)
    twelve_hours = "AM/PM" in pattern.upper()

    def show(part: re.Match[str]) -> str:
        code = (part["code"] or "").lower()
        if not code:
            return _literal(part)
        directive = DATE_CODES.get(code) or DATE_CODES[code[0] * 2]
        shown = value.strftime("%I" if directive == "%H" and twelve_hours else directive)
        return shown.removeprefix("0") if len(code) == 1 else shown

    return DATE_PART.sub(show, pattern)
