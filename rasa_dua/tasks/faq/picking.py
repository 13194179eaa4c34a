"""Reads a typed choice among the options that the bot has offered."""

import re
from collections.abc import Sequence

from rasa_dua.items.spelling import singular, units

_PLACES = {
    **dict.fromkeys(("1", "1st", "first", "former", "一"), 0),
    **dict.fromkeys(("2", "2nd", "second", "two", "二"), 1),
    **dict.fromkeys(("3", "3rd", "third", "three", "三"), 2),
    **dict.fromkeys(("last", "latter", "最后", "最后一", "后者"), -1),
    **dict.fromkeys(("one", "numberone", "optionone", "前者"), 0),
}
_YES = {"yes", "yeah", "yep", "ok", "sure", "that", "right", "是", "对", "好", "嗯"}
_PADDING = {
    *("the", "one", "option", "number", "i", "mean", "meant", "want", "please", "thanks"),
    *"第个项条号选我要就那这的吧啊呀",
}


def picked(text: str, titles: Sequence[str]) -> int | None:
    """The place of the title that a text picks: by number, in full, or by its own words."""
    said, spelled = units(text), [*map(units, titles)]
    if spelled.count(said) == 1:
        return spelled.index(said)
    core = [unit for unit in said if unit not in _PADDING]
    place = _PLACES.get(re.sub("^(?:yes|是)", "", "".join(core or said)))
    if place is not None and titles and place < len(titles):
        return place % len(titles)
    if len(titles) == 1 and core and _YES.issuperset(core):
        return 0
    wanted = {*map(singular, core)}
    having = [p for p, title in enumerate(spelled) if wanted <= {*map(singular, title)}]
    exact = [p for p in having if len(spelled[p]) == len(core)]  # "Nova", beside "Nova Pro"
    return found[0] if core and len(found := exact or having) == 1 else None
