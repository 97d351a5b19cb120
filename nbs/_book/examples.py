"""Yan et al.'s running example, and small stand-in vectors that let it run with no download.

The stand-ins have word2vec's cosines among the example's words. Each word is listed with its cosines with the words
before it, measured on the word2vec sample. The rows of a matrix's Cholesky factor have that matrix as their dot products.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from roughsim._common.arrays import Array

BOYS = "Three boys are jumping in the leaves."
KIDS = "Three kids are jumping in the leaves."
CORPUS = [
    BOYS,
    KIDS,
    "Three kids are sitting in the leaves.",
    "Children in red shirts are playing in the leaves.",
]
DROPPED = ["three", "are", "in", "the"]
UNIVERSE = ["boys", "jumping", "leaves", "kids", "sitting", "children", "red", "shirts", "playing"]


COSINES_WITH_EARLIER_WORDS = {
    "jumping": [0.1495],
    "leaves": [0.0464, 0.0573],
    "kids": [0.6193, 0.1658, 0.0939],
    "sitting": [0.1102, 0.3141, 0.2506, 0.1767],
    "children": [0.5250, 0.0501, 0.0882, 0.7439, 0.0866],
    "red": [0.0724, 0.1171, 0.1481, 0.0518, 0.1588, 0.0320],
    "shirts": [0.2151, -0.0262, 0.0231, 0.1663, 0.0568, 0.0898, 0.3381],
    "playing": [0.2507, 0.2285, 0.1148, 0.2909, 0.3725, 0.1195, 0.0925, 0.0958],
}
WORD2VEC_COSINES = {
    (earlier, word): cosine
    for word, row in COSINES_WITH_EARLIER_WORDS.items()
    for earlier, cosine in zip(UNIVERSE, row)
}
WORD2VEC_COSINES |= {
    ("beautiful", "nice"): 0.5341,
    ("nice", "pretty"): 0.5106,
    ("beautiful", "pretty"): 0.3299,
}


def stand_in_vectors(words: Sequence[str]) -> Array:
    """A row for each of some distinct words. Two words have the cosine listed above, or else 0."""
    words = list(words)
    cosines = np.eye(len(words))
    for (x, y), cosine in WORD2VEC_COSINES.items():
        if x in words and y in words:
            i, j = words.index(x), words.index(y)
            cosines[i, j] = cosines[j, i] = cosine
    return np.linalg.cholesky(cosines)


def keyed_vectors(entries: Mapping[str, Any]) -> Any:
    """A gensim KeyedVectors with these words and vectors."""
    from gensim.models import KeyedVectors

    rows = np.array(list(entries.values()), np.float32)
    keyed = KeyedVectors(rows.shape[1])
    keyed.add_vectors(list(entries), rows)
    return keyed


def example_vectors() -> Any:
    """The stand-in vectors of the example's words, as a model's `vectors=`."""
    return keyed_vectors(dict(zip(UNIVERSE, stand_in_vectors(UNIVERSE))))
