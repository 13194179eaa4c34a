"""The words of the review's sheet and page, in English and Chinese."""

_PHRASES = {
    "answered": ("answered", "已回答"),
    "asked": ("asked back", "已反问"),
    "refused": ("refused", "未答上"),
    "chosen": ("chose the nearest answer", "顾客选了最接近的答案"),
    "not in catalog": ("not in the catalog: {}", "目录里没有：{}"),
    "one-off": ("one-off", "只出现一次"),
    "gibberish": ("gibberish", "乱码"),
    "title": ("What customers asked", "顾客问了什么"),
    "totals": ("{:,} messages in {:,} conversations", "{:,} 条消息，{:,} 段对话"),
    "by day": ("Messages a day", "每天的消息"),
    "by period": ("Messages in each {} days", "每 {} 天的消息"),
    "no times": ("The log gives no times.", "日志里没有时间。"),
    "answers": ("Top answers", "最常给出的答案"),
    "gaps": ("Top gaps", "最常答不上的问题"),
    "things": ("Asked for, and not in the catalog", "顾客问到而目录里没有的商品"),
    "wordings": ("New wordings, from the buttons that were chosen", "顾客点选按钮带来的新问法"),
    "times": ("Times", "次数"),
    "conversations": ("Conversations", "对话数"),
    "question": ("Question", "问题"),
    "answer": ("Answer", "答案"),
    "thing": ("Thing", "商品"),
    "nearest": ("Nearest answer", "最接近的答案"),
    "after": ("After: ", "上一轮："),
    "none": ("None.", "无。"),
}


def phrases_in(language: str) -> dict[str, str]:
    """English stands in for the other languages."""
    return {name: texts[language == "zh"] for name, texts in _PHRASES.items()}
