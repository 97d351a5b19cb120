"""What a method has to beat: four plain answers, WordLlama, soft cosine and scikit-fuzzy."""

import logging
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from _book.examples import keyed_vectors
from roughsim._common.arrays import Array, unit
from roughsim._models.evaluate import Metric
from roughsim._models.leaderboard import interval
from roughsim._relations.vectors import EMBEDDED, WordVectors
from roughsim._text.tokens import words
from roughsim._text.word_sets import word_set
from roughsim.mamdani import System


def overlap(pairs: pd.DataFrame) -> Array:
    sets = ((set(word_set(a)), set(word_set(b))) for a, b in zip(pairs.a, pairs.b))
    return np.array([len(x & y) / max(1, len(x | y)) for x, y in sets])


def tf_idf(pairs: pd.DataFrame) -> Array:
    from sklearn.feature_extraction.text import TfidfVectorizer

    rows = TfidfVectorizer(analyzer=words).fit_transform([*pairs.a, *pairs.b])
    return np.asarray(rows[: len(pairs)].multiply(rows[len(pairs) :]).sum(axis=1)).ravel()


def character_tf_idf(texts: list[str]) -> Any:
    """A sparse unit row for each text, from its words' runs of two to four characters. It is fitted to these texts."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    return TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4), sublinear_tf=True).fit_transform(texts)


def character_cosine(pairs: pd.DataFrame) -> Array:
    rows = character_tf_idf([*pairs.a, *pairs.b])
    return np.asarray(rows[: len(pairs)].multiply(rows[len(pairs) :]).sum(axis=1)).ravel()


def embedding_cosine(pairs: pd.DataFrame, encode: Any) -> Array:
    """The cosine of each pair, where `encode` turns a list of texts into rows."""
    numbers, texts = pd.factorize(pd.concat([pairs.a, pairs.b]))
    rows = unit(np.asarray(encode(list(texts))))[numbers]
    return np.asarray(np.einsum("ij,ij->i", rows[: len(pairs)], rows[len(pairs) :]))


@cache
def wordllama() -> Any:
    """WordLlama itself, told where its own files are so that it doesn't go to the network."""
    module: Any = import_module("wordllama")
    logging.getLogger().setLevel(logging.WARNING)  # importing it lowered the level
    return module.WordLlama.load(cache_dir=Path(module.__file__).parent, disable_download=True)


def wordllama_cosine(pairs: pd.DataFrame) -> Array:
    x, y = (wordllama().embed(list(texts), norm=True) for texts in (pairs.a, pairs.b))
    return np.asarray(np.einsum("ij,ij->i", x, y))


def soft_cosine(pairs: pd.DataFrame) -> Array:
    """gensim's cosine of TF-IDF rows in which alike words count in part, on the embedded vectors."""
    from gensim import corpora, models, similarities

    texts = [words(text) for text in [*pairs.a, *pairs.b]]
    vocabulary = corpora.Dictionary(texts)
    weights, names = models.TfidfModel(dictionary=vocabulary), list(vocabulary.token2id)
    known = keyed_vectors({word: row for word, row in zip(names, EMBEDDED(names)) if row.any()})
    alike = similarities.SparseTermSimilarityMatrix(
        similarities.WordEmbeddingSimilarityIndex(known), vocabulary, weights
    )
    rows = [weights[vocabulary.doc2bow(text)] for text in texts]
    return np.array(
        [alike.inner_product(x, y, normalized=(True, True)) for x, y in zip(rows, rows[len(pairs) :])]
    )


def baselines(pairs: pd.DataFrame, vectors: WordVectors, scale: tuple[float, float]) -> dict[str, Array]:
    """The four baselines' scores, from 0 to 1."""
    return {
        "always the mean": np.full(len(pairs), (pairs.gold.mean() - scale[0]) / (scale[1] - scale[0])),
        "word overlap": overlap(pairs),
        "TF-IDF": tf_idf(pairs),
        "mean vector": embedding_cosine(
            pairs, lambda texts: [vectors(word_set(x)).sum(axis=0) for x in texts]
        ),
    }


def scikit_fuzzy(system: System, ranks: Array, step: float = 0.005) -> Any:
    """The system's `infer` as scikit-fuzzy does it, with the output sampled at these ranks."""
    from skfuzzy import control, trimf

    inputs = np.linspace(0, 1, round(1 / step) + 1)
    lower, upper = control.Antecedent(inputs, "lower"), control.Antecedent(inputs, "upper")
    rank = control.Consequent(ranks, "rank")
    for variable in (lower, upper, rank):
        for word, triangle in getattr(system, variable.label).items():
            variable[word] = trimf(variable.universe, list(triangle))
    rules = [control.Rule(lower[r.lower] & upper[r.upper], rank[r.rank]) for r in system.rules]
    simulation = control.ControlSystemSimulation(control.ControlSystem(rules), cache=False)

    def infer(x: float, y: float) -> Any:
        simulation.inputs({"lower": x, "upper": y})
        simulation.compute()
        return simulation.output["rank"]

    return np.vectorize(infer)


def reported(metric: Metric, guess: Any, gold: Any) -> str:
    """A figure and its interval, as the book's tables print them."""
    value = metric(np.asarray(guess), np.asarray(gold))
    low, high = interval(metric, np.asarray(guess), np.asarray(gold))
    return "–" if np.isnan(value) else f"{value:.3f} [{low:.3f}, {high:.3f}]"
