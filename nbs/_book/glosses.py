"""Large collections for the benchmarks, made of WordNet's definitions and examples."""

from functools import cache

import numpy as np
from nltk.corpus import wordnet

from _book.checks import with_typo
from roughsim._text.english import STOP_WORDS


@cache
def all_glosses() -> list[str]:
    senses = wordnet.all_synsets()
    return list(dict.fromkeys(text for sense in senses for text in [sense.definition(), *sense.examples()]))


def edited(text: str, kind: int, random: np.random.Generator) -> str:
    words = text.split()
    if kind == 2 and (light := [n for n, word in enumerate(words) if word in STOP_WORDS]):
        del words[random.choice(light)]
        return " ".join(words)
    return with_typo(text, random) if kind == 0 else f"also {text}" if kind == 1 else f"{text.capitalize()}!"


def collection(count: int) -> tuple[list[str], list[tuple[int, int]]]:
    """Texts, and the pairs of positions at which near-duplicates were planted."""
    glosses, random, own = all_glosses(), np.random.default_rng(0), count - count // 100
    texts = [glosses[n] for n in random.permutation(len(glosses))[:own]]
    for i, j in random.integers(len(glosses), size=(own - len(texts), 2)):
        x, y = glosses[i].split(), glosses[j].split()
        texts.append(" ".join(x[: len(x) // 2 + 1] + y[len(y) // 2 :]))
    sources = random.choice(own, count - own, replace=False).tolist()
    copies = [edited(texts[n], k % 4, random) for k, n in enumerate(sources)]
    return texts + copies, list(zip(sources, range(own, count)))
