"""Fetch the data that some cells need. Such a cell says so in its first lines: `#| needs: sick wordnet`."""

import argparse
import shutil
from importlib.util import find_spec

from roughsim._benchmarks import FILES, fetch, folder
from roughsim._downloads import nltk_path

NLTK = {"wordnet": "corpora/wordnet", "stopwords": "corpora/stopwords", "word2vec": "models/word2vec_sample"}
ENCODERS = {
    "minilm": "sentence-transformers/all-MiniLM-L6-v2",
    "mpnet": "sentence-transformers/all-mpnet-base-v2",
    "multilingual": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "bert": "google-bert/bert-base-uncased",
}


def present(need: str) -> bool:
    """Whether a need can be met with no download."""
    if need in ("sick", "stsb"):
        return all((folder() / name).exists() for name in FILES if name.startswith(need))
    if need in NLTK:
        try:
            return bool(nltk_path(NLTK[need], download=False))
        except LookupError:
            return False
    if need in ENCODERS:
        if not find_spec("sentence_transformers"):
            return False
        from huggingface_hub import try_to_load_from_cache

        return isinstance(try_to_load_from_cache(ENCODERS[need], "model.safetensors"), str)
    if need == "chromium":
        return bool(shutil.which("chromium") and find_spec("playwright"))
    if need == "dask":
        return bool(find_spec("distributed"))
    raise ValueError(f"A cell needs {need!r}, which tools/resources.py doesn't know.")


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    for name in FILES:
        fetch(name)
    for resource in NLTK.values():
        nltk_path(resource)
    if find_spec("sentence_transformers"):
        from sentence_transformers import SentenceTransformer

        for encoder in ENCODERS.values():
            SentenceTransformer(encoder)
    else:
        print('The encoders were left out: they need pip install ".[context]".')
    print("The data is in place.")
