"""Open every page of the built site in a browser, and list its faults. Given a folder, save screenshots there."""

import re
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import book_path  # noqa: F401
from browser import new_page

import roughsim as rs
from _book.moving import MOVING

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
        ...[...document.querySelectorAll('main table, main .katex-display')]
            .filter(x => x.scrollWidth > x.clientWidth + 1 && !x.previousElementSibling?.matches('.scroll-cue'))
            .map(x => `hides columns with no cue: ${x.textContent.trim().slice(0, 30)}`),
        ...(document.documentElement.scrollWidth > innerWidth + 1 ? [`wider than a ${innerWidth}px screen`] : []),
    ];
}"""
TEACHING_FAULTS = r"""() => [...document.querySelectorAll('main div.sourceCode')].flatMap(cell => [
    ...(cell.scrollWidth > cell.clientWidth + 1 ? [`scrolls sideways: ${cell.textContent.slice(0, 40)}`] : []),
    ...(cell.textContent.trim().split('\n').length > 40 ? [`over 40 lines: ${cell.textContent.slice(0, 40)}`] : []),
    ...(/\bassert\b/.test(cell.textContent) ? [`shows an assertion: ${cell.textContent.slice(0, 40)}`] : []),
])"""

# WCAG's contrast of each piece of text with the nearest background behind it.
CONTRAST_FAULTS = r"""() => {
    const pen = document.createElement('canvas').getContext('2d', {willReadFrequently: true});
    const painted = colours => {
        for (const colour of colours) { pen.fillStyle = colour; pen.fillRect(0, 0, 1, 1); }
        return [...pen.getImageData(0, 0, 1, 1).data];
    };
    const linear = value => value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4;
    const luminance = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
    const behind = x => x ? [...behind(x.parentElement), getComputedStyle(x).backgroundColor] : ['white'];
    const seen = new Set(), faults = [];
    for (const x of document.querySelectorAll('main *, #quarto-sidebar *')) {
        const text = [...x.childNodes].find(node => node.nodeType == 3 && node.data.trim());
        if (!text || !x.checkVisibility() || x.closest('.katex-mathml')) continue;
        const colours = [...behind(x), getComputedStyle(x).color];
        if (seen.has(`${colours}`)) continue;
        seen.add(`${colours}`);
        const pair = [colours, colours.slice(0, -1)].map(layers => luminance(painted(layers)) + 0.05);
        const contrast = Math.max(...pair) / Math.min(...pair);
        if (contrast < 4.5) faults.push(`contrast ${contrast.toFixed(1)} in ${x.localName}.${x.className}: ${text.data.trim().slice(0, 30)}`);
    }
    return faults;
}"""
MOST_PAGES = 125
LEFT_OUT = re.compile(
    r"3_beyond/(speed|scale)|6_internals/(book/(?!guarantees)|public/|cli/|common/|views/|jobs/rows|files/(?!saving|benchmarks))"
)


def moving_faults(page) -> list[str]:
    """Move each control by the keyboard, and hold what the figure then says to the package's own value."""
    faults = []
    for figure in page.locator(".moving").all():
        name = (figure.get_attribute("id") or "").removeprefix("moving-")
        if name not in MOVING:
            return ["a moving figure has no frames"]
        opening, chapter = figure.inner_text(), page.locator("main").inner_text()
        chapter = chapter.replace(opening, "")
        faults += [
            f"the figure {name} and its chapter don't both say {fact}"
            for fact in MOVING[name].shared
            if fact not in opening or fact not in chapter
        ]
        before = figure.locator("img").last.get_attribute("src")
        setting = []
        for control, element in zip(
            MOVING[name].controls, figure.locator("input, select").all(), strict=True
        ):
            element.press("End")
            element.press("ArrowUp" if isinstance(control.start, str) else "ArrowLeft")
            setting.append(control.values[-2])
        expected = MOVING[name].view(*setting).headline
        if name == "mamdani":  # once straight from the public interface
            expected = f"Rank {rs.mamdani.SYSTEM_1.infer(*setting):.3f}"
        image = figure.locator("img").last
        if figure.locator(".headline").inner_text() != expected or image.get_attribute("src") == before:
            faults.append(f"the figure {name} doesn't show: {expected}")
        image.evaluate("image => image.decode()")
        moved.add(name)
    return faults


FIRST_HITS = {
    "Mamdani": "2_papers/mamdani.html",
    "threshold": ("2_papers/", "3_beyond/", "4_guides/", "5_reference/"),
    "Wu-Palmer": "2_papers/wu_palmer.html",
    "Wu–Palmer": "2_papers/wu_palmer.html",
    "Index.dedupe": "5_reference/reference.html#index.dedupe",
}


def search_faults(page, home: str) -> list[str]:
    """Type each query into the site's search, and follow the first hit."""
    faults = []
    for query, expected in FIRST_HITS.items():
        page.goto(home + "index.html")
        page.locator("#quarto-search input").fill(query)
        page.locator(".aa-Item a, .quarto-search-no-results").first.wait_for()
        hits = page.eval_on_selector_all(".aa-Item a", "all => all.map(x => x.href)")
        first = re.sub(r"\?[^#]*", "", hits[0].removeprefix(home)) if hits else "nothing"
        if not first.startswith(expected):
            faults.append(f"a search for {query} finds {first} first")
    return faults


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def page_of(notebook: Path) -> str:
    """As nbdev names it."""
    return re.sub(
        r"\d+_(\w+)\.ipynb$|(index)\.ipynb$", r"\1\2.html", notebook.relative_to(ROOT / "nbs").as_posix()
    )


notebooks = (path for path in ROOT.glob("nbs/**/*.ipynb") if ".ipynb_checkpoints" not in path.parts)
names = sorted(name for name in map(page_of, notebooks) if not LEFT_OUT.match(name))
moved: set[str] = set()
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
        for width, theme in [(1280, "light"), (390, "dark")]:
            page.emulate_media(color_scheme=theme)
            page.set_viewport_size({"width": width, "height": 900})
            page.goto(home + name)
            page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
            faults += [f"{name}: {fault}" for fault in page.evaluate(FAULTS) + moving_faults(page)]
            if not page.locator(f"body.quarto-{theme}").count():
                faults.append(f"{name}: has no {theme} theme")
            if width == 1280 and name.startswith(("1_", "2_")):
                faults += [f"{name}: {fault}" for fault in page.evaluate(TEACHING_FAULTS)]
            if sys.argv[1:]:
                page.screenshot(path=Path(sys.argv[1], f"{Path(name).stem}-{width}.png"), full_page=True)
            page.set_viewport_size({"width": 1280, "height": 900})  # a wide page shows all of its text
            faults += [f"{name}, {theme}: {fault}" for fault in page.evaluate(CONTRAST_FAULTS)]
        anchors[name] = {"", *page.eval_on_selector_all("[id]", "all => all.map(x => x.id)")}
        links |= {(name, url) for url in page.eval_on_selector_all("a[href]", "all => all.map(x => x.href)")}
        if not page.locator("#quarto-sidebar a.active").count():
            faults.append(f"{name}: not in the sidebar")
    faults += search_faults(page, home)
    server.shutdown()

faults += [f"no page has the figure {name}" for name in MOVING.keys() - moved]
if len(names) > MOST_PAGES:
    faults.append(f"The site has {len(names)} pages. Fold some together, to keep it to {MOST_PAGES}.")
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
