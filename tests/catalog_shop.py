"""Two small model-written shops with a catalog, in English and Chinese, that need no Rasa."""

from functools import cache

from rasa_dua.data.bank import Bank, Fallback
from rasa_dua.data.catalog import Catalog
from rasa_dua.data.templates import fill_text
from rasa_dua.dialogue import Answer, Example, Turn
from rasa_dua.ranking.options import Options
from rasa_dua.tasks.faq.training import train_model

ITEMS = {  # name, price, weight
    "en": [
        ("Atlas 30", "80", "900 g"),
        ("Atlas 45", "110", "1.2 kg"),
        ("Summit Jacket", "150", "400 g"),
        ("Drizzle Jacket", "60", "250 g"),
        ("Firefly Stove", "45", ""),
        ("Gift Card", "25", ""),
    ],
    "zh": [
        ("碧根果", "32", "新疆"),
        ("杏仁", "28", "河北"),
        ("龙井绿茶", "88", "杭州"),
        ("毛尖绿茶", "66", "信阳"),
        ("开心果", "45", ""),
        ("礼品卡", "100", ""),
    ],
}
FAQ = {  # key: an answer, then its questions
    "en": {
        "price": (
            "The {name} costs £{price}.",
            *("How much is the {name}?", "What is the price of the {name}?"),
            "What does the {name} cost?",
        ),
        "fact": (
            "The {name} weighs {fact}.",
            *("How heavy is the {name}?", "What is the weight of the {name}?"),
            "What does the {name} weigh?",
        ),
        "hours": ("We are open from nine to five.", "When are you open?", "Opening hours"),
        "returns": ("Send it back within 30 days.", "Can I return an order?", "I want a refund"),
        "days": ("Four days.", "How long does delivery take?", "Tell me about shipping"),
        "fee": ("It is £4 an order.", "Is there a delivery fee?", "Tell me about shipping"),
        "terms": ("They are on our site.", "Where are your terms and conditions?"),
        "redeem": ("Type its code at the checkout.", "How do I redeem a gift card?"),
        "hello": ("Hello!", "hello", "hi", "good morning"),
        "thanks": ("You're welcome.", "thanks", "thank you", "many thanks"),
    },
    "zh": {
        "price": ("{name}每袋{price}元。", "{name}多少钱？", "{name}的价格是多少", "{name}怎么卖"),
        "fact": (
            "{name}产自{fact}。",
            "{name}是哪里产的？",
            "{name}的产地是哪里",
            "{name}产自哪里",
        ),
        "hours": ("早九点到晚五点营业。", "你们几点营业？", "营业时间是什么时候"),
        "returns": ("七天内可以退货。", "可以退货吗？", "我想退款"),
        "days": ("一般三天送到。", "快递几天能到？", "介绍一下配送"),
        "fee": ("每单六元。", "快递要收运费吗？", "介绍一下配送"),
        "terms": ("都写在官网上。", "用户协议和隐私政策在哪里看？"),
        "redeem": ("结账时输入卡号即可。", "礼品卡怎么兑换？"),
        "hello": ("您好！", "你好", "您好", "早上好"),
        "thanks": ("不客气。", "谢谢", "多谢", "谢谢你"),
    },
}


def train(language, logs=(), stories=(), **options):
    """The model and its report."""
    names, prices, facts = map(list, zip(*ITEMS[language], strict=True))
    catalog = Catalog({"name": names, "price": prices, "fact": facts}, ["name"], names)
    faq = {f"faq/{key}": texts for key, texts in FAQ[language].items()}
    answers = [Answer(key, texts[:1]) for key, texts in faq.items()]
    examples = [Example(text, key) for key, texts in faq.items() for text in texts[1:]]
    bank = Bank(list(faq), {key: [{"text": faq[key][0]}] for key in faq}, Fallback(), [])
    data = answers, [*examples, *stories], bank
    return train_model(*data, Options(device="cpu", **options), language, catalog, logs)


@cache
def model(language):
    return train(language)[0]


def play(model, *messages):
    """The reply to the last message. One that starts with "bot: " is a custom action's."""
    history = ()
    for text in messages:
        if text.startswith("bot: "):
            history += (Turn("bot", text.removeprefix("bot: ")),)
            continue
        reply = model.reply(text, history, Options.threshold, converses=True)
        history += (Turn("user", text, refused=not reply.answers),)
        for answer in reply.answers:
            said, item = model.bank.responses[answer.key][0]["text"], answer.item
            said = fill_text(said, model.catalog, model.catalog.item_of(item)) if item else said
            history += (Turn("bot", said, answer.key, item=item),)
    return reply


def brief(choices):
    """Each as "price Atlas 30"."""
    return [f"{choice.key.removeprefix('faq/')} {choice.item or ''}".strip() for choice in choices]
