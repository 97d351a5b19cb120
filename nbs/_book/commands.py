"""Trying the command line from a notebook."""

import tempfile
from contextlib import chdir
from pathlib import Path

from typer.testing import CliRunner

from roughsim._cli.options import app


def run(command: str, files: dict[str, list[str]]) -> None:
    """Write each file's lines in a temporary folder, run the command there, and print what it says."""
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for name, lines in files.items():
            Path(name).write_text("\n".join(lines))
        result = CliRunner().invoke(app, command, catch_exceptions=False)
    print(result.stdout + result.stderr)
