"""Make the rendered site load nothing from the web, draw its moving figures, mend its search, and say where its source is.

Quarto runs this after each render. It needs npm, once.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from html import escape, unescape
from pathlib import Path

import moving_figures

KATEX = Path(__file__).resolve().parent.parent / ".cache/katex"
WIDGET_LOADERS = (
    r"<script[^>]*npm/(jquery|requirejs)@[^>]*></script>|<script[^>]*>define\('jquery'.*?</script>"
)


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


def repository() -> str:
    """The published repository's address, from the workflow or from git; "" if there is none."""
    if name := os.environ.get("GITHUB_REPOSITORY"):
        return f"{os.environ.get('GITHUB_SERVER_URL', 'https://github.com')}/{name}"
    origin = subprocess.run(
        ["git", "remote", "get-url", "origin"], capture_output=True, text=True
    ).stdout.strip()
    return origin if re.fullmatch(r"https://[^@\s]+", origin) else ""  # an @ may follow a password


def name_repository(front_page: Path) -> None:
    if front_page.exists() and (address := escape(repository())):
        link = f'In a checkout (<code>git clone <a href="{address}">{address}</a></code>),'
        front_page.write_text(
            front_page.read_text(encoding="utf-8").replace("In a checkout,", link, 1), encoding="utf-8"
        )


def reference_entries(page: Path, site: Path) -> list[dict[str, str]]:
    """Quarto indexes only the large sections of a page. Each name in the reference needs an entry of its own."""
    address = page.relative_to(site).as_posix()
    found = re.findall(
        r'<section id="([^"]+)" class="level[34]">\s*<h[34][^>]*>(.*?)</h[34]>(.*?)(?=</?section)',
        page.read_text(encoding="utf-8"),
        re.DOTALL,
    )
    return [
        {
            "objectID": f"{address}#{anchor}",
            "href": f"{address}#{anchor}",
            "title": f"{name} in the reference",
            "section": "",
            "text": unescape(re.sub("<[^>]+>", "", text)).strip(),
        }
        for anchor, name, text in found
    ]


def mend_search(site: Path) -> None:
    """Leave the internals out of the index, and let a hyphen find a name that is printed with a dash."""
    index, reference = site / "search.json", site / "5_reference/reference.html"
    if not index.exists() or not reference.exists():
        return
    left_out = ("6_internals/", "5_reference/reference.html#")
    entries = [entry for entry in json.loads(index.read_bytes()) if not entry["href"].startswith(left_out)]
    entries += reference_entries(reference, site)
    for entry in entries:
        printed = entry["title"]
        entry |= {part: entry[part].replace("–", "-") for part in ("title", "section", "text")}
        if printed != entry["title"]:
            entry["text"] += f" {printed}"  # for a reader who pastes the name
    index.write_text(json.dumps(entries), encoding="utf-8")


site = Path(os.environ["QUARTO_PROJECT_OUTPUT_DIR"])
if pages := list(site.rglob("*.html")):
    if not KATEX.exists():
        fetch_katex()
    if not (site / "katex").exists():
        shutil.copytree(KATEX, site / "katex", ignore=shutil.ignore_patterns("*.md"))
    for page in pages:
        if re.search(WIDGET_LOADERS, page.read_text(encoding="utf-8")):
            drop_widget_loaders(page)
        if moving_figures.PLACE.search(page.read_text(encoding="utf-8")):
            moving_figures.fill(page, site)
name_repository(site / "index.html")
mend_search(site)
