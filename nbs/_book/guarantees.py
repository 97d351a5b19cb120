"""What every model promises, as one suite of checks. They use only public methods, so they work for any model."""

import multiprocessing
import pickle
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import pandas as pd
from hypothesis import given, settings
from hypothesis import strategies as st

from _book.checks import close, raises
from _book.examples import BOYS, CORPUS, KIDS
from roughsim._models.model import Model

VOCABULARY = """the a is not isn't no can't but and by boys kids children jumping jumpng leaves dog man odd unusual bit rose fell
    open closed two twenty five 25 1,000 $20 dollars e102 e-1023 café cafés bananana καλημέρα 猫 😀 zxqv https://a.org/x , ."""
sentences = st.lists(st.sampled_from(VOCABULARY.split()), max_size=12).map(" ".join)
SCRIPTS = ["Ο σκύλος τρέχει", "الكلب يركض", "狗在跑", "कुत्ता दौड़ रहा है", "สุนัขวิ่ง", "👍🎉", "the", "?!", ""]


def check_scores(model: Model) -> None:
    @settings(max_examples=60)
    @given(sentences | st.text(max_size=20), sentences)
    def check(a: str, b: str) -> None:
        score = model.similarity(a, b)
        why = model.explain(a, b)
        assert 0 <= score <= 1 and close(score, model.similarity(b, a)) and model.similarity(a, a) == 1
        assert close([why.score, why.words.contribution.sum() + why.rules.effect.sum()], score)

    check()
    assert (model.score(SCRIPTS, SCRIPTS) == 1).all()
    assert not model.score(["", "?!", "?!"], [BOYS, BOYS, "..."]).any()


def check_spelling(model: Model) -> None:
    text = "The boys aren't in the café"
    wide = "".join(chr(ord(c) + 0xFEE0) if "a" <= c <= "z" else c for c in text)
    forms = [
        text.upper(),
        text.replace("'", "’"),
        wide,
        unicodedata.normalize("NFD", text),
        f" {text}\n".replace(" ", "  "),
    ]
    assert close(model.score(forms, [KIDS] * len(forms)), model.similarity(text, KIDS))


def check_literals(model: Model, unknown: bool) -> None:
    pairs = [("E102", "E201"), ("12", "21"), ("https://a.org/x", "https://a.org/y"), ("a@b.org", "c@b.org")]
    for a, b in pairs + unknown * [("καλημέρα", "θάλασσα"), ("🦊", "🐙")]:
        assert close(model.similarity(a, b), 0), (a, b)
        assert model.similarity(f"boys {a}", f"boys {b}") < model.similarity(f"boys {a}", f"boys {a}")
        assert a.lower() in set(model.explain(f"boys {a}", "boys").words.word)
    assert model.similarity("1,000", "1000") == 1


def check_inputs(model: Model) -> None:
    a, b = CORPUS, CORPUS[::-1]
    alone = [model.similarity(x, y) for x, y in zip(a, b)]
    forms: list[Any] = [tuple(a), np.array(a), pd.Series(a, index=[9, 7, 7, 1]), iter(a)]
    assert all(close(model.score(form, b), alone) for form in forms)
    assert close(model.matrix(a, b).diagonal(), alone) and close(model.matrix(a), model.matrix(a, a))
    assert close(model.score([None, np.nan, pd.NA, a[3]], b), [np.nan] * 3 + alone[3:])
    with raises(TypeError, "a must be a sequence"):
        model.score(BOYS, KIDS)
    with raises(ValueError, "same length"):
        model.score(a, b[1:])
    with raises(TypeError, "Decode"):
        model.score([BOYS], [b"kids"])


def check_limits(model: Model) -> None:
    long = "boys jump " * (min(model.max_words, 2000) // 2 - 1)
    assert model.similarity(long + "volcano", long + "pencil") < 1
    with raises(ValueError, "too long"):
        model.similarity("word " * (model.max_words + 1), BOYS)
    with raises(ValueError, "Index"):
        model.matrix([BOYS] * 100_000)


def check_workers(model: Model) -> None:
    a, b = CORPUS * 8, [f"{text} river{'s' * (n % 2)} {n}" for n, text in enumerate(CORPUS[::-1] * 8)]
    with ThreadPoolExecutor(4) as threads:
        alone = list(threads.map(model.similarity, a, b))
    assert close(model.score(a, b), alone) and close(model.score(a[::-1], b[::-1])[::-1], alone)
    assert close(pickle.loads(pickle.dumps(model)).score(a, b), alone)
    method = "fork" if "fork" in multiprocessing.get_all_start_methods() else "spawn"
    with multiprocessing.get_context(method).Pool(1) as workers:
        assert close(workers.apply_async(model.score, (a, b)).get(timeout=300), alone)


def check_guarantees(model: Model, unknown: bool = True) -> None:
    """Run the whole suite. An encoder by name has a vector for every word, so pass `unknown=False` for one."""
    check_literals(model, unknown)
    for check in (check_scores, check_spelling, check_inputs, check_limits, check_workers):
        check(model)
