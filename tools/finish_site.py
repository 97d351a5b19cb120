"""Make the rendered site load nothing from the web. Quarto runs this after each render. It needs npm, once."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

KATEX = Path(__file__).resolve().parent.parent / ".cache/katex"
WIDGET_LOADERS = r"<script[^>]*npm/(jquery|requirejs)@[^>]*></script>|<script[^>]*>define\('jquery'.*?</script>"


def fetch_katex() -> None:
    npm = shutil.which("npm") or sys.exit("Building the site needs npm on the PATH, to fetch KaTeX.")
    KATEX.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=KATEX.parent) as folder:
        subprocess.run([npm, "pack", "--silent", "katex@0.16"], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            archive.extractall(folder, filter="data")
        Path(folder, "package/dist").rename(KATEX)


def drop_widget_loaders(page: Path) -> None:
    """Quarto loads jQuery and RequireJS for any page with HTML output. Ours is plain tables."""
    page.write_text(re.sub(WIDGET_LOADERS, "", page.read_text(encoding="utf-8")), encoding="utf-8")


site = Path(os.environ["QUARTO_PROJECT_OUTPUT_DIR"])
if pages := list(site.rglob("*.html")):
    if not KATEX.exists():
        fetch_katex()
    if not (site / "katex").exists():
        shutil.copytree(KATEX, site / "katex", ignore=shutil.ignore_patterns("*.md"))
    for page in pages:
        if re.search(WIDGET_LOADERS, page.read_text(encoding="utf-8")):
            drop_widget_loaders(page)
