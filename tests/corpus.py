"""A tiny model-written corpus, in which the reply repeats a product from two turns back."""

import json
import random

PRODUCTS = [f"{kind}{size}" for kind in ("nut", "tea", "jam", "oil") for size in range(8)]


def conversation(product):
    texts = [f"do you have {product}", "one moment", "how much is it", f"{product} costs little"]
    return [{"speaker": ("user", "bot")[i % 2], "text": text} for i, text in enumerate(texts)]


def write_log(path, size, seed=0):
    products = random.Random(seed).choices(PRODUCTS, k=size)
    path.write_text("".join(json.dumps({"turns": conversation(p)}) + "\n" for p in products))
    return path


def write_lists(path, size, candidates, seed=0):
    rng, lines = random.Random(seed), []
    for _ in range(size):
        right, *_ = products = rng.sample(PRODUCTS, candidates)
        context = "\t".join(turn["text"] for turn in conversation(right)[:-1])
        lines += [f"{p == right:d}\t{context}\t{p} costs little\n" for p in sorted(products)]
    path.write_text("".join(lines))
    return path
