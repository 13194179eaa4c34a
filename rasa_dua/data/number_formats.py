"""Shows a cell's value in its number format, by xlfmt and with the Chinese codes it lacks."""

import re
from typing import Any

from openpyxl.styles.numbers import BUILTIN_FORMATS
from xlfmt import format_value

# A workbook gives these by number alone. The Chinese ones are in ECMA-376, part 1, 18.8.30.
BUILT_IN: dict[int, str] = {
    **BUILTIN_FORMATS,
    44: r'_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)',  # openpyxl's has no `;`
    **dict.fromkeys([27, 36, 50, 52, 57], 'yyyy"年"m"月"'),
    **dict.fromkeys([28, 29, 51, 53, 54, 58], 'm"月"d"日"'),
    30: "m-d-yy",
    31: 'yyyy"年"m"月"d"日"',
    32: 'h"时"mm"分"',
    33: 'h"时"mm"分"ss"秒"',
    **dict.fromkeys([34, 55], '上午/下午h"时"mm"分"'),
    **dict.fromkeys([35, 56], '上午/下午h"时"mm"分"ss"秒"'),
}
_LOCALE = re.compile(r"\[\$-[^\]]*\]")
_DATE_IN_DIGITS = re.compile(r"(?:(?:yyyy|yy|mm?|dd?)\\?[-/.]){2}(?:yyyy|yy|mm?|dd?)(?![ymd])(.*)")
_CHINESE_CODES = {"上午/下午": "AM/PM", "aaaa": '"星期"ddd', "aaa": "ddd"}
_CHINESE_WORDS = {"AM": "上午", "PM": "下午", "Mon": "一", "Tue": "二", "Wed": "三", "Thu": "四"}
_CHINESE_WORDS |= {"Fri": "五", "Sat": "六", "Sun": "日"}


def shown(value: Any, number_format: str, date1904: bool) -> str:
    """The text that Excel shows, but with long numbers in full and all-digit dates in ISO form."""
    code = _LOCALE.sub("", number_format)
    if isinstance(value, str):
        return str(format_value(value, code)) if "@" in code else value
    if type(value) in (int, float) and code.lower() in ("general", "@", ""):
        return f"{value:.15g}"  # Excel shows a barcode as 4.00123E+12
    try:
        if date := _DATE_IN_DIGITS.fullmatch(code.lower().removesuffix(";@")):
            text = format_value(value, f"yyyy-mm-dd{' hh:mm:ss' * ('h' in date[1])}", date1904)
            return text.removesuffix(" 00:00:00").removesuffix(":00")
        english = _replaced(code, _CHINESE_CODES)
        text = " ".join(format_value(value, english, date1904).split())
    except (ArithmeticError, ValueError):  # too large for its format
        return str(value)
    return text if english == code else _replaced(text, _CHINESE_WORDS)


def _replaced(text: str, replacements: dict[str, str]) -> str:
    return re.sub("|".join(replacements), lambda match: replacements[match[0]], text)
