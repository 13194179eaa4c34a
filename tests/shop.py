"""A small model-written shop, as plain data."""

from rasa_dua.dialogue import Answer, Example, Turn
from rasa_dua.ranking.options import Options

PRICES = {"walnuts": 12, "almonds": 9, "pecans": 14, "rice dumplings": 6}
TOPICS = {
    "stock": (
        "Yes, we have {}.",
        ["do you sell {}?", "have you got {}?", "are {} in stock?", "can I buy {} here?"],
    ),
    "price": (
        "A bag of {} is ${price}.",
        ["how much are {}?", "price of {}", "what do {} cost?", "how much for a bag of {}?"],
    ),
    "origin": (
        "They are from farm {price}.",
        ["where are {} from?", "origin of {}", "where do {} come from?", "are {} grown locally?"],
    ),
}
GENERAL = {
    "faq/hours": (
        "We are open from nine to five.",
        ["when are you open?", "opening hours", "what time do you close?", "open on Sunday?"],
    ),
    "faq/returns": (
        "Send it back within 30 days.",
        ["can I return an order?", "I want a refund", "return policy", "I need my money back"],
    ),
    "faq/best": (
        "Most people pick the pecans.",
        ["what do you recommend?", "any suggestions?", "your best seller", "what is popular?"],
    ),
    "faq/delivery": (
        "Delivery takes four days. Shall I tell you about express?",
        ["how long is delivery?", "when will it arrive?", "delivery time", "is shipping slow?"],
    ),
    "faq/express": ("Express arrives the next day.", ["express delivery", "I need it tomorrow"]),
    "faq/decline": ("No problem.", ["not interested", "maybe later"]),
    "chitchat/thanks": ("You're welcome.", ["thanks", "thank you", "many thanks", "cheers"]),
    "chitchat/bot": ("I am a bot.", ["are you a bot?", "are you human?", "is this a robot?"]),
    "greet": (None, ["hello", "hi there", "good morning", "hey"]),
}
BANK = GENERAL | {
    f"faq/{topic}_{name.split()[-1]}": (
        response.format(name, price=price),
        [question.format(name) for question in questions],
    )
    for topic, (response, questions) in TOPICS.items()
    for name, price in PRICES.items()
}
STORIES = [
    [("do you sell walnuts?", "faq/stock_walnuts"), ("how much is it?", "faq/price_walnuts")],
    [("how much are walnuts?", "faq/price_walnuts"), ("and the almonds?", "faq/price_almonds")],
    [("how long is delivery?", "faq/delivery"), ("yes please", "faq/express")],
    [("how long is delivery?", "faq/delivery"), ("no", "faq/decline")],
]


def exchange(text, key):
    """The turns of a user's message and the bot's reply; with no key, of a refusal."""
    if key is None:
        return (Turn("user", text, refused=True),)
    return Turn("user", text), Turn("bot", BANK[key][0] or "Hello!", key)


def answers():
    return [Answer(key, (text,) if text else ()) for key, (text, _) in BANK.items()]


def examples(stories=STORIES):
    found = [Example(text, key) for key, (_, texts) in BANK.items() for text in texts]
    for number, story in enumerate(stories):
        context = ()
        for text, key in story:
            found.append(Example(text, key, context, from_story=True, story=f"s{number}"))
            context += exchange(text, key)
    return found


def reply(engine, *messages):
    """The key of the last reply in a conversation, or None if the engine has no answer."""
    history = ()
    for text in messages:
        confidences = engine.rank(text, history).confidences
        key = engine.keys[confidences.argmax()] if confidences.max() >= Options.threshold else None
        history += exchange(text, key) if key in BANK or key is None else ()
    return key
