"""Open every page of the built site in a browser, and list its faults. Given a folder, save screenshots there."""

import re
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from browser import new_page

ROOT = Path(__file__).resolve().parent.parent
SITE = ROOT / "_docs"
FAULTS = r"""() => {
    const prose = document.querySelector('main').cloneNode(true);
    prose.querySelectorAll('pre, code, .katex, .cell-output').forEach(part => part.remove());
    const found = (selector, fault) => document.querySelector(selector) ? [fault] : [];
    return [
        ...(prose.textContent.match(/\\[a-zA-Z]{2,}|\$\$/g) || []).map(tex => `raw TeX ${tex}`),
        ...found('.katex-error', 'an equation that KaTeX rejects'),
        ...found('.cell-output-error, .cell-output-stderr', 'error output'),
        ...[...document.querySelectorAll('main td')].filter(x => /\w\.\.\.$/.test(x.textContent)).map(x => `cut text ${x.textContent}`),
        ...found('.cell-output .katex', 'output taken for mathematics'),
        ...found('main img:not([alt]), main img[alt=""]', 'a figure without alt text'),
        ...(document.documentElement.scrollWidth > innerWidth + 1 ? [`wider than a ${innerWidth}px screen`] : []),
    ];
}"""
TEACHING_FAULTS = r"""() => [...document.querySelectorAll('main div.sourceCode')].flatMap(cell => [
    ...(cell.scrollWidth > cell.clientWidth + 1 ? [`scrolls sideways: ${cell.textContent.slice(0, 40)}`] : []),
    ...(cell.textContent.trim().split('\n').length > 40 ? [`over 40 lines: ${cell.textContent.slice(0, 40)}`] : []),
    ...(/\bassert\b/.test(cell.textContent) ? [`shows an assertion: ${cell.textContent.slice(0, 40)}`] : []),
])"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def page_of(notebook: Path) -> str:
    """As nbdev names it."""
    return re.sub(
        r"\d+_(\w+)\.ipynb$|(index)\.ipynb$", r"\1\2.html", notebook.relative_to(ROOT / "nbs").as_posix()
    )


names = sorted(
    page_of(path) for path in ROOT.glob("nbs/**/*.ipynb") if ".ipynb_checkpoints" not in path.parts
)
faults, links, anchors = [], set(), {}
with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=SITE)) as server, new_page() as page:
    threading.Thread(target=server.serve_forever, daemon=True).start()
    home = f"http://127.0.0.1:{server.server_port}/"

    def outside(route) -> None:
        faults.append(f"{name}: loads {route.request.url}")
        route.abort()

    page.route(lambda url: not url.startswith(home), outside)
    page.on("pageerror", lambda error: faults.append(f"{name}: script error {error}"))
    page.on(
        "response", lambda r: r.status < 400 or "favicon" in r.url or faults.append(f"{name}: no {r.url}")
    )
    for name in names:
        for width in (1280, 390):
            page.set_viewport_size({"width": width, "height": 900})
            page.goto(home + name)
            faults += [f"{name}: {fault}" for fault in page.evaluate(FAULTS)]
            if width == 1280 and name.startswith(("1_", "2_")):
                faults += [f"{name}: {fault}" for fault in page.evaluate(TEACHING_FAULTS)]
            if sys.argv[1:]:
                page.screenshot(path=Path(sys.argv[1], f"{Path(name).stem}-{width}.png"), full_page=True)
        anchors[name] = {"", *page.eval_on_selector_all("[id]", "all => all.map(x => x.id)")}
        links |= {(name, url) for url in page.eval_on_selector_all("a[href]", "all => all.map(x => x.href)")}
        if not page.locator("#quarto-sidebar a.active").count():
            faults.append(f"{name}: not in the sidebar")
    server.shutdown()

for name, url in links:
    target = urlsplit(url)
    file = target.path[1:] or "index.html"
    lands = unquote(target.fragment) in anchors[file] if file in anchors else (SITE / file).is_file()
    if url.startswith(home) and not lands:
        faults.append(f"{name}: broken link {url.removeprefix(home)}")
for path in re.findall(
    r"(?:nbs/|index_files/|(?<=\]\()(?!http))[\w./-]+", (ROOT / "README.md").read_text(encoding="utf-8")
):
    if not (ROOT / path).exists():
        faults.append(f"README.md: broken link {path}")
print("\n".join(sorted(set(faults))) or f"All {len(names)} pages are sound.")
sys.exit(bool(faults))
