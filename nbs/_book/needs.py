"""A cell that needs data or an extra says so in its first lines, as in `#| needs: sick wordnet`.

A reader just runs it, and the data is downloaded. A test run passes over it by name, and refuses any connection
beyond this machine. nbdev_test has no way to do that, so each notebook does it for itself.
"""

import os
import re
import shutil
import sys
from functools import cache
from importlib.util import find_spec
from typing import Any

import pandas as pd

from roughsim._relations import entailment
from roughsim._relations.wordnet import nltk_path

NLTK = {"wordnet": "corpora/wordnet", "stopwords": "corpora/stopwords", "word2vec": "models/word2vec_sample"}
ENCODERS = {
    "minilm": "sentence-transformers/all-MiniLM-L6-v2",
    "mpnet": "sentence-transformers/all-mpnet-base-v2",
    "multilingual": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e5": "intfloat/e5-small-v2",
    "bert": "google-bert/bert-base-uncased",
}


def has_benchmark(name: str) -> bool:
    from roughsim._files.benchmarks import FILES, data_folder

    files = [file for file in FILES if file.startswith(f"{name}/")]
    if not files:
        raise ValueError(f"A cell needs {name!r}, which is nothing that the book knows.")
    return all((data_folder() / file).exists() for file in files)


def has_nltk_data(name: str) -> bool:
    try:
        return bool(nltk_path(NLTK[name], download=False))
    except LookupError:
        return False


def has_model(name: str, revision: str | None = None) -> bool:
    if not find_spec("sentence_transformers"):
        return False
    from huggingface_hub import try_to_load_from_cache

    return isinstance(try_to_load_from_cache(name, "model.safetensors", revision=revision), str)


@cache
def is_present(need: str) -> bool:
    """Whether a need can be met with no download."""
    if need == "chromium":
        return bool(shutil.which("chromium") and find_spec("playwright"))
    if need in ("pandoc", "soffice"):
        return bool(shutil.which(need))
    if need == "encoder":
        from huggingface_hub import try_to_load_from_cache

        from roughsim._relations.encoder import FILES, REPOSITORY, REVISION

        found = (try_to_load_from_cache(REPOSITORY, name, revision=REVISION) for name in FILES)
        return bool(find_spec("onnxruntime")) and all(isinstance(path, str) for path in found)
    if need == "entailment":
        return has_model(entailment.REPOSITORY, entailment.REVISION)
    if need == "dask":
        return bool(find_spec("distributed"))
    return (
        has_nltk_data(need)
        if need in NLTK
        else has_model(ENCODERS[need])
        if need in ENCODERS
        else has_benchmark(need)
    )


def unmet_needs(source: str) -> list[str]:
    needs = " ".join(re.findall(r"(?m)^#\| ?needs: (.*)", source)).split()
    return [need for need in needs if not is_present(need)]


def unless_unmet(lines: list[str]) -> list[str]:
    """A cell's lines, or none if it needs something absent."""
    lacking = unmet_needs("".join(lines))
    if not lacking:
        return lines
    first_line = next(line.strip() for line in lines if not line.startswith("#|"))
    print(f"SKIPPED, needs {', '.join(lacking)}: {first_line[:70]}", file=sys.__stderr__)
    return ["pass\n"]


def loopback_only(event: str, arguments: tuple[Any, ...]) -> None:
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host not in ("127.0.0.1", "localhost", "::1", None):
        raise RuntimeError(f"The tests stay on this machine, but a cell reached for {host}.")


@cache
def stay_on_this_machine() -> None:
    os.environ["HF_HUB_OFFLINE"] = "1"
    sys.addaudithook(loopback_only)


def set_up(shell: Any) -> None:
    """Keep the text in tables whole and plain, and in a test run apply the rules above."""
    pd.set_option("display.max_colwidth", None)
    pd.set_option("display.html.use_mathjax", False)
    if os.environ.get("IN_TEST"):
        stay_on_this_machine()
        shell.input_transformers_cleanup.append(unless_unmet)
