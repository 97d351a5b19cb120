"""Check an installed roughsim: with the network refused, it does each main job. Run it outside the checkout."""

import csv
import sys
import tempfile
from importlib.metadata import entry_points
from pathlib import Path


def no_network(event: str, arguments: tuple[object, ...]) -> None:
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise RuntimeError(f"roughsim reached for the network: {arguments}")


def run(*arguments: object) -> None:
    (command,) = entry_points(group="console_scripts", name="roughsim")
    sys.argv = ["roughsim", *map(str, arguments)]
    try:
        command.load()()
    except SystemExit as done:
        assert not done.code


sys.addaudithook(no_network)
import roughsim as rs  # noqa: E402

package = Path(rs.__file__).parent
assert package.is_relative_to(sys.prefix) and (package / "py.typed").exists()
why = rs.explain("Prices rose", "Prices fell")
assert list(why.rules.rule) == ["opposites"]

with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    why.plot().savefig(folder / "why.png")

    # Enough rows to need the kernels, through every format
    rows = [f"boys jump {n // 2},kids jumpp {n // 2}\n" for n in range(3000)]
    (folder / "0.csv").write_text("".join(["a,b\n", *rows]))
    run("score", folder / "0.csv", "-o", folder / "1.parquet")
    run(
        "dedupe",
        folder / "1.parquet",
        "--column",
        "a",
        "-o",
        folder / "2.xlsx",
        "--report",
        folder / "why.csv",
    )
    run("dedupe", folder / "2.xlsx", "--column", "b", "-o", folder / "3.jsonl")
    run(
        "search", folder / "3.jsonl", "kids jump 77", "--column", "a", "--top-k", 9999, "-o", folder / "4.csv"
    )
    hits = list(csv.DictReader((folder / "4.csv").read_text().splitlines()))
    assert len(hits) == 1500 and hits[0]["a"] == "boys jump 77"
    assert abs(float(hits[0]["score"]) - rs.similarity("boys jump 77", "kids jumpp 77")) < 1e-5

    run(
        "themes",
        folder / "0.csv",
        "--column",
        "a",
        "-o",
        folder / "5.csv",
        "--report",
        folder / "themes.html",
    )
    run("match", folder / "5.csv", folder / "2.xlsx", "--column", "a", "--one-to-one", "-o", folder / "6.csv")
    assert (
        sum(
            row["roughsim_score"] == "1.0"
            for row in csv.DictReader((folder / "6.csv").read_text().splitlines())
        )
        == 1500
    )

    pairs = [f"boys jump {n}" for n in range(20)], ["kids jump", "rates rose"] * 10
    learned = rs.LearnedRough().fit(*pairs, [4, 0] * 10)
    rs.Index(pairs[0], model=learned).save(folder / "index.json")
    assert rs.Index.load(folder / "index.json").groups().group.nunique() == 1

    (folder / "vectors.txt").write_text("boys 1 0\nkids 1 0.1\n")
    model = rs.ToleranceRough(["boys", "kids"], vectors=rs.load_vectors(folder / "vectors.txt"), measure=1)
    assert model.similarity("boys", "kids") == 1

many = rs.Index([f"parcel {n // 2} never came{'!' * (n % 2)}" for n in range(22_000)])
assert many.dedupe().keep.sum() <= 11_100 and many.search("parcel 77").id[0] == 154
print(f"The installed package works on Python {sys.version.split()[0]}.")
