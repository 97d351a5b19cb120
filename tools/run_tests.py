"""Run the notebooks as nbdev_test does, but count the tests and the skips, or save the outputs.

A test is a cell that checks something. An error in any cell is a failure.
"""

import argparse
import os
import re
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import book_path  # noqa: F401
import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError
from nbdev.clean import nbdev_clean

from _book.needs import unmet_needs

NBS = Path(__file__).resolve().parent.parent / "nbs"
CHECKS = re.compile(r"\bassert|\braises\(|\bcheck_\w+\(")
WIDGET = "application/vnd.jupyter.widget-view+json"


def is_progress(output: nbformat.NotebookNode) -> bool:
    data = output.get("data", {})
    return output.get("name") == "stderr" or (WIDGET in data and "image/png" not in data)


def save(notebook: nbformat.NotebookNode, path: Path) -> None:
    """Write the outputs that a reader sees. A widget leaves its still picture."""
    for cell in notebook.cells:
        if cell.cell_type == "code":
            hidden = re.search(r"(?m)^#\| hide$", cell.source)
            cell.outputs = [] if hidden else [output for output in cell.outputs if not is_progress(output)]
            for output in cell.outputs:
                output.get("data", {}).pop(WIDGET, None)
    nbformat.write(notebook, path)
    nbdev_clean.__wrapped__(fname=str(path))


def run(path: Path, keep_outputs: bool) -> Counter[str]:
    """Run one notebook in a new kernel, up to its first failure."""
    start = time.monotonic()
    notebook = nbformat.read(path, 4)
    client = NotebookClient(notebook, timeout=None, coalesce_streams=True, store_widget_state=False)
    client.extra_arguments = ["--log-level=ERROR", "--colors=nocolor"]
    title = path.relative_to(NBS).as_posix()
    tally = Counter[str]()
    report = []
    heading = ""
    with client.setup_kernel(cwd=str(path.parent)):
        for number, cell in enumerate(notebook.cells):
            if cell.cell_type == "markdown":
                heading = [heading, *re.findall(r"(?m)^#+ (.*)", cell.source)][-1]
                continue
            name = f"{title}, cell {number} ({heading})"
            if lacking := unmet_needs(cell.source):
                tally["skipped"] += 1
                report.append(f"  SKIPPED {name}: needs {', '.join(lacking)}")
                continue
            try:
                client.execute_cell(cell, number)
            except (CellExecutionError, DeadKernelError) as error:
                tally["failed"] += 1
                report.append(f"  FAILED {name}\n{error}")
                break
            tally["passed"] += "#| export" not in cell.source and bool(CHECKS.search(cell.source))
    if keep_outputs and not tally["failed"] and not tally["skipped"]:
        save(notebook, path)
    print("\n".join([f"{title}: {time.monotonic() - start:.0f} s", *report]), flush=True)
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="run only the notebooks whose paths contain one of these")
    parser.add_argument("--full", action="store_true", help="run the experiments whole and save the outputs")
    parser.add_argument("--no-skips", action="store_true", help="fail if a cell is skipped")
    options = parser.parse_args()
    paths = [
        path
        for path in sorted(NBS.rglob("*.ipynb"))
        if ".ipynb_checkpoints" not in path.parts
        and any(name in path.relative_to(NBS).as_posix() for name in options.names or [""])
    ]
    if not paths:
        parser.error("no notebook has such a name")
    os.environ |= {"IN_TEST": "" if options.full else "1", "HF_HUB_OFFLINE": "1"}
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    if not options.full:  # two notebooks run at once, and their thread pools would fight
        os.environ.setdefault("OMP_NUM_THREADS", "1")
    # A full run takes one notebook at a time, so that its benchmarks have the machine to themselves.
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(1 if options.full else 2) as pool:
        os.environ["IPYTHONDIR"] = scratch
        total = sum(pool.map(lambda path: run(path, options.full), paths), Counter[str]())
    print(f"{total['passed']} passed, {total['failed']} failed, {total['skipped']} skipped")
    return int(bool(total["failed"] or (options.no_skips and total["skipped"])))


if __name__ == "__main__":
    sys.exit(main())
