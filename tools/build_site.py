"""Build the site into _docs from the notebooks' saved outputs. Needs quarto and npm on the PATH."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from nbdev.serve import proc_nbs

ROOT = Path(__file__).resolve().parent.parent


def add_katex(site: Path) -> None:
    """The site carries its own KaTeX, so that its equations show with no network."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([shutil.which("npm"), "pack", "--silent", "katex@0.16"], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            archive.extractall(folder, filter="data")
        shutil.copytree(Path(folder, "package/dist"), site / "katex", ignore=shutil.ignore_patterns("*.md"))


def drop_widget_loaders(page: Path) -> None:
    """Quarto loads jQuery and RequireJS from the web for any page with HTML output. Ours is plain tables."""
    loaders = r"<script[^>]*npm/(jquery|requirejs)@[^>]*></script>|<script[^>]*>define\('jquery'.*?</script>"
    page.write_text(re.sub(loaders, "", page.read_text(encoding="utf-8")), encoding="utf-8")


if __name__ == "__main__":
    if lacking := [program for program in ("quarto", "npm") if not shutil.which(program)]:
        sys.exit(f"Building the site needs {' and '.join(lacking)} on the PATH.")
    os.chdir(ROOT)
    for old in ("_proc", "_docs"):
        shutil.rmtree(old, ignore_errors=True)
    site = proc_nbs(n_workers=0)
    add_katex(site)
    subprocess.run(["quarto", "render", "--log-level", "warning"], cwd=site, check=True)
    for page in site.glob("_docs/*.html"):
        drop_widget_loaders(page)
    shutil.move(site / "_docs", ROOT)
    print(f"Built {len(list(ROOT.glob('_docs/*.html')))} pages in _docs.")
