"""Words of opposite meaning, which a sentence encoder takes for near synonyms."""

from rasa_dua.text import stem

_NEGATING_PREFIXES = "un", "in", "im", "dis", "non", "de", "不", "非"
# Model-written. Each word of one side is an opposite of each word of the other.
_PAIRS = (
    "accept approve approval confirm allow/reject rejection decline deny refuse cancel",
    "succeed success successful complete/fail failure",
    "open create/close shut delete",
    "before earlier earliest early/after later latest late",
    "more higher increase raise above over maximum/less lower decrease reduce below under minimum",
    "add include/remove delete exclude",
    "enable/disable",
    "start begin resume/stop end finish pause",
    "join enrol/leave quit",
    "buy/sell",
    "send sent/receive",
    "deposit/withdraw withdrawal",
    "lend/borrow",
    "arrive arrival/depart departure leave",
    "upgrade/downgrade",
    "upload/download",
    "import/export",
    "incoming/outgoing",
    "show/hide",
    "first/last",
    "indoor inside/outdoor outside",
    "domestic/international",
    "weekday/weekend",
    "adult/child children",
    "free/charge paid",
    "credit/debit",
    "valid active/expire suspend block",
    "in/out",
    "on/off",
    "成功 通过 同意 确认/失败 拒绝 驳回 取消",
    "开启 打开 开门 营业 开通/关闭 关门 休息 停用",
    "注册 开户/注销 销户",
    "订阅/退订",
    "绑定/解绑",
    "冻结 锁定/解冻 解锁",
    "添加 增加 提高 加入/删除 减少 降低 退出",
    "开始/结束",
    "入住/退房",
    "转入 存款 充值/转出 取款 提现",
    "之前 以前 提前 最早/之后 以后 推迟 最晚",
    "最多 最高/最少 最低",
    "有货 现货/缺货 售罄",
    "免费/收费",
)
_SIDES = [[{*map(stem, side.split())} for side in pair.split("/")] for pair in _PAIRS]
_BOTH_WAYS = [*_SIDES, *(sides[::-1] for sides in _SIDES)]


def opposites(word: str) -> set[str]:
    """The stems that would be the opposite of a stem. Some of them are no words."""
    found = {prefix + word for prefix in _NEGATING_PREFIXES}
    found |= {word.removeprefix(prefix) for prefix in _NEGATING_PREFIXES} - {word}
    return found.union(*(other for side, other in _BOTH_WAYS if word in side))
