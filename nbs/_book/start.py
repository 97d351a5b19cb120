"""Every notebook starts by running this, which lets it and its subprocesses import from `_book`."""

import os
import sys
from importlib import import_module
from pathlib import Path

from IPython import get_ipython


def start() -> None:
    folder = str(Path(__file__).resolve().parent.parent)
    if folder not in sys.path:
        sys.path.append(folder)
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), folder]))
    import_module("_book.needs").set_up(get_ipython())


start()
