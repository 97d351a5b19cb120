"""Importing this lets a tool import the book's helpers from `nbs/_book`."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent / "nbs"))
