"""Fetch the data that some cells need. Such a cell says so in its first lines: `#| needs: sick wordnet`."""

import argparse
from importlib.util import find_spec

import book_path  # noqa: F401

import roughsim as rs
from _book.needs import ENCODERS, NLTK
from roughsim._files.benchmarks import FILES, fetch
from roughsim._relations.wordnet import nltk_path

argparse.ArgumentParser(description=__doc__).parse_args()
for name in FILES:
    fetch(name)
for resource in NLTK.values():
    nltk_path(resource)
if find_spec("onnxruntime"):
    rs.ContextualVectors()
if find_spec("sentence_transformers"):
    from sentence_transformers import SentenceTransformer

    for encoder in ENCODERS.values():
        SentenceTransformer(encoder)
    rs.Entailment()
else:
    print('The encoders by name and the entailment model were left out: they need pip install ".[context]".')
print("The data is in place.")
