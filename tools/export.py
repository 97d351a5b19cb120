"""Write the package and README.md from the notebooks or, with --check, fail if they differ from them."""

import argparse
import base64
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import nbformat

ROOT = Path(__file__).resolve().parent.parent
PICTURE = "nbs/front_page.png"


def export_package(root: Path) -> None:
    """Export into an emptied package, since nbdev leaves orphaned modules behind."""
    for module in (root / "roughsim").glob("*.py"):
        module.unlink()
    export = "from nbdev.doclinks import nbdev_export; nbdev_export.__wrapped__(procs=None)"
    subprocess.run([sys.executable, "-c", export], cwd=root, check=True)


def export_readme(root: Path) -> None:
    """Turn the front page into Markdown whose links work in a checkout."""
    blocks = ["<!-- Written by tools/export.py from nbs/index.ipynb. Edit the notebook. -->"]
    for cell in nbformat.read(root / "nbs/index.ipynb", 4).cells:
        if cell.cell_type == "markdown":
            blocks.append(re.sub(r"\]\((?=\w+\.ipynb)", "](nbs/", cell.source))
        elif "#| hide" not in cell.source:
            if "#| echo: false" not in cell.source:
                blocks.append("```python\n" + re.sub(r"(?m)^#\|.*\n", "", cell.source) + "\n```")
            for output in cell.outputs:
                data = output.get("data", {})
                if "image/png" in data:
                    (root / PICTURE).write_bytes(base64.b64decode(data["image/png"]))
                    alt = re.findall(r'fig-alt: "(.*)"', cell.source)[0]
                    blocks.append(f"![{alt}]({PICTURE})")
                else:
                    text = output.get("text") or data["text/plain"]
                    blocks.append(data.get("text/markdown") or f"```text\n{text.rstrip()}\n```")
    (root / "README.md").write_text("\n\n".join(blocks) + "\n", encoding="utf-8")


def exported(root: Path) -> dict[str, bytes]:
    files = [*(root / "roughsim").glob("*.py"), root / "README.md", root / PICTURE]
    return {file.relative_to(root).as_posix(): file.read_bytes() for file in files if file.exists()}


def stale() -> list[str]:
    """The files that a fresh export would change."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        shutil.copytree(ROOT / "nbs", copy / "nbs", ignore=shutil.ignore_patterns(".*", "*.png"))
        shutil.copy(ROOT / "settings.ini", copy)
        export_package(copy)
        export_readme(copy)
        fresh, current = exported(copy), exported(ROOT)
    return sorted(name for name in fresh.keys() | current.keys() if fresh.get(name) != current.get(name))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    if not parser.parse_args().check:
        export_package(ROOT)
        export_readme(ROOT)
    elif names := stale():
        sys.exit(f"Out of step with the notebooks: {', '.join(names)}. Run python tools/export.py.")
    else:
        print("The package and the README match the notebooks.")
