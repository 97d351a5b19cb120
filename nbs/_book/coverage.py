"""The data and the measures for the chapter on coverage."""

import json
import re
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score

import roughsim as rs
from roughsim._files.benchmarks import fetch, tab_separated
from roughsim._jobs.diff_policy import BOTH_WAYS, call_on, may_be_reworded
from roughsim._jobs.second_reader import WINDOW
from roughsim._models.graded_rough import default_scorer
from roughsim._relations.entailment import VERDICTS, reader_of

CASES = Path(__file__).resolve().parent.parent / "3_beyond" / "cases"


def cases(name: str) -> pd.DataFrame:
    return pd.read_csv(CASES / f"{name}.tsv", sep="\t", quoting=3, keep_default_na=False)


def sick_labels(file: str = "test_annotated") -> pd.DataFrame:
    verdict_of = dict(zip(["ENTAILMENT", "CONTRADICTION", "NEUTRAL"], VERDICTS))
    rows = tab_separated(f"sick/SICK_{file}.txt")[1:]
    labelled = [(verdict_of[label.strip()], point, text) for _, text, point, _, label in rows]
    return pd.DataFrame(labelled, columns=["verdict", "point", "text"])


def qags(name: str, first_line: int = 1) -> pd.DataFrame:
    """Every second line, counted from 0. A sentence is supported if most of its readers said so."""
    lines = fetch(f"qags/mturk_{name}.jsonl").read_text(encoding="utf-8").splitlines()[first_line::2]
    rows = [
        (
            np.mean([vote["response"] == "yes" for vote in own["responses"]]) > 0.5,
            own["sentence"],
            story["article"],
        )
        for story in map(json.loads, lines)
        for own in story["summary_sentences"]
    ]
    return pd.DataFrame(rows, columns=["supported", "point", "text"])


def row_by_row(pairs: pd.DataFrame, entailment: rs.Entailment | None = None) -> pd.DataFrame:
    tables = [
        rs.cover([point], [text], entailment=entailment).table for point, text in zip(pairs.point, pairs.text)
    ]
    return pd.concat(tables).set_axis(pairs.index)


def judged(pairs: pd.DataFrame, entailment: rs.Entailment, step: int = 1) -> dict[tuple[str, str], float]:
    """The model is slow, so it may be tried on only one pair in `step`."""
    shares = {}
    some = pairs[::step]
    for name, own, reader in [("rules alone", pairs, None), ("rules, then the model", some, entailment)]:
        found = row_by_row(own, reader)
        is_right = found.verdict == own.verdict
        shares[name, "right"] = is_right.mean()
        shares[name, "not to check"] = (~found.check).mean()
        shares[name, "right among those"] = is_right[~found.check].mean()
    shares[name, "given to the model"] = row_by_row(some).check.mean()
    alone = reader_of(entailment).probabilities(some.text.tolist(), some.point.tolist())
    shares["model alone", "right"] = (np.array(VERDICTS)[alone.argmax(axis=1)] == some.verdict).mean()
    return shares


def shared(point: str, text: str, length: int) -> float:
    """The share of the point's runs of so many words that the text has too."""
    own, other = (re.findall(r"\w+", side.lower()) for side in (point, text))
    runs, other_runs = (set(zip(*(words[n:] for n in range(length)))) for words in (own, other))
    return len(runs & other_runs) / max(1, len(runs))


def best_window(point: str, text: str, entailment: rs.Entailment) -> float:
    words = text.split()
    windows = [" ".join(words[start : start + WINDOW]) for start in range(0, len(words), WINDOW - 30)]
    return np.nanmax(reader_of(entailment).probabilities(windows, [point] * len(windows))[:, 0])


def ranked(pairs: pd.DataFrame, entailment: rs.Entailment) -> dict[str, float]:
    both = list(zip(pairs.point, pairs.text))
    by_rules = row_by_row(pairs)
    scores = {
        "shared words": [shared(*pair, 1) for pair in both],
        "shared pairs of words": [shared(*pair, 2) for pair in both],
        "rules alone": by_rules.degree,
        "rules, then the model": row_by_row(pairs, entailment).degree,
        "model alone": [best_window(*pair, entailment) for pair in both],
    }
    aucs = {name: roc_auc_score(pairs.supported, own) for name, own in scores.items()}
    return aucs | {"share given to the model": by_rules.check.mean()}


def rewordings(pairs: pd.DataFrame, entailment: rs.Entailment) -> dict[tuple[str, str], str]:
    a, b = pairs.a.tolist(), pairs.b.tolist()
    both_ways = reader_of(entailment).probabilities(a + b, b + a)[:, 0].reshape(2, -1).min(axis=0)

    def by_diff(reader: rs.Entailment | None) -> list[bool]:
        return [set(rs.diff(x, y, entailment=reader).table.kind) == {"reworded"} for x, y in zip(a, b)]

    calls = {
        "diff alone": by_diff(None),
        "diff, then the model": by_diff(entailment),
        "model alone": both_ways >= BOTH_WAYS,
    }
    counts = {}
    for (name, called), (kind, row) in product(
        calls.items(), [("reworded", "rewordings found"), ("changed", "changes missed")]
    ):
        own = np.array(called)[pairs.kind == kind]
        counts[name, row] = f"{own.sum()} of {len(own)}"
    judge = default_scorer().judge
    asked = [may_be_reworded(judge, call_on(judge, x, y), x, y) for x, y in zip(a, b)]
    return counts | {("diff, then the model", "given to the model"): f"{sum(asked)} of {len(asked)}"}
