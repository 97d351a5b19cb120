"""Fill each `<div class="moving">` of a page with its controls and its frames, which the package draws."""

import hashlib
import json
import os
import re
from html import escape
from itertools import product
from pathlib import Path

import book_path  # noqa: F401

from _book.moving import MOVING, Control, Moving
from roughsim._views.panels import View

PLACE = re.compile(r'<div class="moving" data-figure="(\w+)">\s*</div>')
SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def saved_frame(view: View, folder: Path, page: Path) -> dict:
    """A file is named after its content, so that frames share the pictures that they have in common."""
    images = []
    for figure in view.figures:
        png = figure.png()
        file = folder / f"{hashlib.sha256(png).hexdigest()[:16]}.png"
        file.write_bytes(png)
        images.append(Path(os.path.relpath(file, page.parent)).as_posix())
    return {"headline": view.headline, "images": images}


def control_html(control: Control) -> str:
    start = control.values.index(control.start)
    if isinstance(control.start, str):
        options = (
            f"<option{' selected' * (text == control.start)}>{escape(text)}</option>"
            for text in control.values
        )
        return f"<label>{control.name} <select>{''.join(options)}</select></label>"
    slider = f'<input type="range" min="0" max="{len(control.values) - 1}" value="{start}" aria-label="{control.name}">'
    return f"<label>{control.name} {slider} <output>{control.start}</output></label>"


def figure_html(name: str, moving: Moving, site: Path, page: Path) -> str:
    """The first frame stands in the page as it is, so it shows in print and with no JavaScript."""
    folder = site / "moving"
    folder.mkdir(exist_ok=True)
    values = [control.values for control in moving.controls]
    frames = {setting: saved_frame(moving.view(*setting), folder, page) for setting in product(*values)}
    first = frames[tuple(control.start for control in moving.controls)]
    images = "".join(f'<img src="{image}" alt="{escape(first["headline"])}">' for image in first["images"])
    data = escape(json.dumps({"values": values, "frames": list(frames.values())}))
    return (
        f'<div class="moving" id="moving-{name}" data-frames="{data}"><p class="invitation">{escape(moving.invitation)}</p>'
        f'<div class="controls">{"".join(map(control_html, moving.controls))}</div>'
        f'<p class="headline" aria-live="polite">{escape(first["headline"])}</p><div class="images">{images}</div>'
        f"<script>{SCRIPT}</script></div>"
    )


def fill(page: Path, site: Path) -> None:
    html = page.read_text(encoding="utf-8")
    filled = PLACE.sub(lambda place: figure_html(place[1], MOVING[place[1]], site, page), html)
    page.write_text(filled, encoding="utf-8")
