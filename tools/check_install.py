"""Check an installed roughsim: with the network refused, it scores a pair and a file. Run it outside the checkout."""

import csv
import sys
import tempfile
from importlib.metadata import entry_points
from pathlib import Path


def no_network(event: str, arguments: tuple[object, ...]) -> None:
    if event in ("socket.connect", "socket.getaddrinfo"):
        raise RuntimeError(f"roughsim reached for the network: {arguments}")


sys.addaudithook(no_network)
import roughsim as rs  # noqa: E402

package = Path(rs.__file__).parent
assert package.is_relative_to(sys.prefix) and (package / "py.typed").exists()
assert list(rs.explain("Prices rose", "Prices fell").rules.rule) == ["opposites"]

with tempfile.TemporaryDirectory() as folder:
    pairs, scored = Path(folder, "pairs.csv"), Path(folder, "scored.csv")
    pairs.write_text("a,b\n" + "boys jump,kids jumpp\n" * 1500)  # enough rows to need the kernel
    (command,) = entry_points(group="console_scripts", name="roughsim")
    sys.argv = ["roughsim", "score", str(pairs), "-o", str(scored)]
    try:
        command.load()()
    except SystemExit as done:
        assert not done.code
    scores = [float(row["score"]) for row in csv.DictReader(scored.read_text().splitlines())]
assert len(scores) == 1500 and abs(scores[0] - rs.similarity("boys jump", "kids jumpp")) < 1e-5
assert rs.Index([f"boys jump {n}" for n in range(99)]).dedupe(ignore=["numbers"]).keep.sum() == 1
assert rs.Index([f"boys jump {n}" for n in range(300)]).search("kids jump 77").id[0] == 77
print(f"The installed package works on Python {sys.version.split()[0]}.")
