"""Measures an encoder's cosine scale on fixed sentences, so that all encoders read alike.

One encoder gives unrelated texts a cosine of 0.05 and another 0.75. Taking away the mean vector
brings both to 0, and a gain then brings paraphrases to one level.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from rasa_dua.numeric import unit
from rasa_dua.persistence.tags import stored
from rasa_dua.text import split

PARAPHRASE_COSINE = 0.6  # after the gain
MIN_PARAPHRASE_COSINE = 0.25  # before it; with less, the encoder does not know the language

# Model-written. Each language has pairs of paraphrases, then messages that ask for nothing.
_PARAPHRASES = {
    "en": [
        ("when does the museum shut?", "what are the gallery's closing times"),
        ("my laptop will not turn on", "why is the computer not starting?"),
        ("how tall is that mountain?", "what is the height of the peak"),
        ("i forgot my password", "how can i get back into my account?"),
        ("is it going to rain tomorrow?", "what is the weather forecast"),
        ("can children come too?", "are kids allowed"),
        ("how do i cook rice?", "tell me a way to boil basmati"),
        ("where is the nearest station?", "directions to the train"),
        ("what is the fee for a visa?", "how expensive is a travel permit"),
        ("who wrote this novel?", "name the author of the book"),
        ("does the medicine have side effects?", "could these pills make me ill"),
        ("how long is the match?", "when will the game be over"),
    ],
    "zh": [
        ("博物馆几点关门?", "展馆的闭馆时间是什么时候"),
        ("我的电脑开不了机", "笔记本为什么启动不了?"),
        ("那座山有多高?", "这个山峰的海拔是多少"),
        ("我忘记密码了", "怎么找回账号?"),
        ("明天会下雨吗?", "天气预报怎么说"),
        ("小孩可以一起来吗?", "允许带儿童吗"),
        ("米饭怎么煮?", "告诉我蒸大米的方法"),
        ("最近的车站在哪里?", "去火车站怎么走"),
        ("办签证要多少钱?", "出国手续的费用贵不贵"),
        ("这本小说是谁写的?", "书的作者叫什么"),
        ("这个药有副作用吗?", "吃了药片会不会难受"),
        ("比赛要打多久?", "球赛什么时候结束"),
    ],
}
_STATEMENTS = {
    "en": ["yes, that is right.", "no, not today", "thank you very much", "sounds good to me."],
    "zh": ["是的,没错。", "不了,今天不用", "非常感谢", "听起来不错。"],
}
# Single words: pronouns, nouns that fit anything, nouns that name a thing, and other words.
_WORDS = {
    "en": (
        "it its they them their that this those these one",
        "thing item product model place venue office shop business service event option person",
        "butter lid hammer soup cable ribbon bottle lamp paste kit ladder biscuit pillow syrup",
        "today roughly again costs weigh anyway available usually please cheap arrive good now",
    ),
    "zh": (
        "它 它们 这 这个 那个 这里 这款",
        "东西 商品 产品 款式 地方 场所 店 商家 服务 活动 项目 人",
        "黄油 盖子 锤子 汤 电线 丝带 瓶子 台灯 酱 梯子 饼干 枕头",
        "今天 大概 还是 到底 一般 可以 需要 便宜 现在 知道 怎么 好",
    ),
}


@stored("encoder_scale")
@dataclass(frozen=True, eq=False)
class Scale:
    centre: np.ndarray  # the mean vector of unrelated sentences
    word_centre: np.ndarray  # and of single words
    paraphrase_cosine: float  # once the centre is taken away
    statement: np.ndarray  # the direction from questions to messages that ask for nothing
    pronouns: np.ndarray  # (words, width)
    general_nouns: np.ndarray  # (words, width)
    noun: np.ndarray  # the direction from other words to those that name a thing

    @classmethod
    def measure(cls, encode: Callable[[Sequence[str]], np.ndarray], language: str) -> "Scale":
        """`encode` gives (texts, width) vectors. Languages other than Chinese use English."""
        language = language if language in _PARAPHRASES else "en"
        texts = [text for pair in _PARAPHRASES[language] for text in pair]
        vectors = encode(texts)
        centre = vectors.mean(0)
        centred = unit(vectors - centre)
        word_centre = encode(sorted({word for text in texts[::2] for word in split(text)})).mean(0)
        pronouns, general_nouns, nouns, others = (
            unit(encode(words.split()) - word_centre) for words in _WORDS[language]
        )
        return cls(
            centre,
            word_centre,
            float((centred[::2] * centred[1::2]).sum(1).mean()),
            unit(encode(_STATEMENTS[language]).mean(0) - centre),
            pronouns,
            general_nouns,
            unit(nouns.mean(0) - others.mean(0)),
        )

    def of(self, cosines: np.ndarray) -> np.ndarray:
        """Cosines of centred vectors, bent so that 0 and 1 stay and paraphrases get one value."""
        measured = min(
            max(self.paraphrase_cosine, MIN_PARAPHRASE_COSINE), 1 - MIN_PARAPHRASE_COSINE
        )
        gain = PARAPHRASE_COSINE / (1 - PARAPHRASE_COSINE) * (1 - measured) / measured
        return gain * cosines / (1 + (gain - 1) * np.minimum(np.abs(cosines), 1))
