"""The Auto-FuzzyJoin benchmark's lists of names, and two benchmarks with several columns."""

import pandas as pd

from roughsim._files.benchmarks import FILES, LISTS, TwoLists, comma_separated, two_lists

NAME_SETS = [file.split("/")[1] for file in FILES if file.endswith("/gt.csv")]


def name_lists(name: str) -> TwoLists:
    """One of Auto-FuzzyJoin's sets. Our left list is its right one, whose rows each have at most one partner."""
    known, asked, truth = (comma_separated(f"autofj/{name}/{file}.csv") for file in ("left", "right", "gt"))
    left, right = (
        pd.Index(asked["id"]).get_indexer(truth["id_r"]),
        pd.Index(known["id"]).get_indexer(truth["id_l"]),
    )
    return TwoLists(list(asked["title"]), list(known["title"]), set(zip(left.tolist(), right.tolist())))


COLUMNS = {"abt-buy": ["name", "description"], "dblp-acm": ["title", "authors", "year"]}


def two_tables(name: str, columns: list[str]) -> tuple[pd.DataFrame, pd.DataFrame, set[tuple[int, int]]]:
    left, right = (comma_separated(f"{name}/{file}.csv", encoding="latin-1") for file in LISTS[name][:2])
    return left[columns], right[columns], two_lists(name)[2]
