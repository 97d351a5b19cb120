"""Run the notebooks. A test is a cell that checks something; an error in any cell is a failure."""

import argparse
import os
import re
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError
from resources import present

NBS = Path(__file__).resolve().parent.parent / "nbs"
CHECKS = re.compile(r"\bassert|\braises\(|\bcheck_\w+\(")
PRELUDE = """
def _loopback_only(event, args):
    if event == "socket.getaddrinfo" or (event == "socket.connect" and isinstance(args[1], tuple)):
        host = args[0] if event == "socket.getaddrinfo" else args[1][0]
        if host not in ("127.0.0.1", "localhost", "::1", None):
            raise RuntimeError(f"The tests stay on this machine, but a cell reached for {host}.")
__import__("sys").addaudithook(_loopback_only)
"""
available = cache(present)


def is_progress(output: nbformat.NotebookNode) -> bool:
    return output.get("name") == "stderr" or "application/vnd.jupyter.widget-view+json" in output.get(
        "data", {}
    )


def save(notebook: nbformat.NotebookNode, path: Path) -> None:
    """Write the outputs that a reader sees, less what varies from run to run or names this machine."""
    notebook.metadata = {"kernelspec": notebook.metadata.kernelspec}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            unseen = re.search(r"(?m)^#\| (hide|output: false)$", cell.source)
            cell.outputs = [] if unseen else [out for out in cell.outputs if not is_progress(out)]
            cell.metadata, cell.execution_count = {}, None
            for output in cell.outputs:
                if "execution_count" in output:
                    output.execution_count = None
    nbformat.write(notebook, path)


def run(path: Path, full: bool) -> Counter[str]:
    """Run one notebook in a new kernel, up to its first failure."""
    notebook, tally, report, start = nbformat.read(path, 4), Counter[str](), [], time.monotonic()
    client = NotebookClient(notebook, timeout=None, coalesce_streams=True, store_widget_state=False)
    client.extra_arguments = ["--log-level=ERROR", "--colors=nocolor"]
    heading = ""
    with client.setup_kernel(cwd=str(NBS)):
        client.wait_for_reply(client.kc.execute(PRELUDE, silent=True))
        for number, cell in enumerate(notebook.cells):
            if cell.cell_type == "markdown":
                heading = [heading, *re.findall(r"(?m)^#+ (.*)", cell.source)][-1]
                continue
            name = f"{path.name}, cell {number} ({heading})"
            needs = " ".join(re.findall(r"(?m)^#\| needs: (.*)", cell.source)).split()
            if lacking := [need for need in needs if not available(need)]:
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
    if full and not tally["failed"] and not tally["skipped"]:
        save(notebook, path)
    print("\n".join([f"{path.name}: {time.monotonic() - start:.0f} s", *report]), flush=True)
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="run only the notebooks whose names contain one of these")
    parser.add_argument("--full", action="store_true", help="run the experiments whole and save the outputs")
    parser.add_argument("--no-skips", action="store_true", help="fail if a cell is skipped")
    options = parser.parse_args()
    paths = [p for p in sorted(NBS.glob("*.ipynb")) if any(name in p.name for name in options.names or [""])]
    if not paths:
        parser.error("no notebook has such a name")
    os.environ |= {"ROUGHSIM_QUICK": "" if options.full else "1", "HF_HUB_OFFLINE": "1"}
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    if not options.full:  # two notebooks run at once, and their thread pools would fight
        os.environ.setdefault("OMP_NUM_THREADS", "1")
    total = Counter[str]()
    # A full run takes one notebook at a time, so that its benchmarks have the machine to themselves.
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(1 if options.full else 2) as pool:
        os.environ["IPYTHONDIR"] = scratch
        for done, tally in enumerate(pool.map(lambda path: run(path, options.full), paths), 1):
            total += tally
            if options.full:
                print(f"  {done} of {len(paths)} notebooks done", flush=True)
    print(f"{total['passed']} passed, {total['failed']} failed, {total['skipped']} skipped")
    return int(bool(total["failed"] or (options.no_skips and total["skipped"])))


if __name__ == "__main__":
    sys.exit(main())
