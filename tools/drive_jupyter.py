"""Use the book in a real JupyterLab on loopback, as a reader would. Given a folder, save screenshots there."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from browser import new_page
from playwright.sync_api import Locator, Page, expect

NBS = Path(__file__).resolve().parent.parent / "nbs"
SHOTS = Path(sys.argv[1]) if sys.argv[1:] else None
PATIENCE = 120_000  # milliseconds


@contextmanager
def jupyter_lab(folder: Path, token: str) -> Iterator[str]:
    """The address of a JupyterLab that serves the folder."""
    runtime = folder / ".runtime"
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"]
    command += ["--LabApp.expose_app_in_browser=True", "--LabApp.news_url="]
    command += ["--LabApp.extension_manager=readonly"]
    command += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    own = {
        "JUPYTER_TOKEN": token,
        "JUPYTER_RUNTIME_DIR": str(runtime),
        "JUPYTER_CONFIG_DIR": f"{folder}/.config",
    }
    with subprocess.Popen(command, cwd=folder, env=os.environ | own, stderr=subprocess.DEVNULL) as lab:
        try:
            deadline = time.monotonic() + PATIENCE / 1000
            while not list(runtime.glob("jpserver-*.html")):
                if time.monotonic() > deadline or lab.poll() is not None:
                    sys.exit("JupyterLab did not start.")
                time.sleep(0.2)
            yield json.loads(next(runtime.glob("jpserver-*.json")).read_text())["url"]
        finally:
            lab.terminate()


def open_notebook(page: Page, name: str) -> None:
    (path,) = NBS.glob(f"[1-4]_*/*_{name}.ipynb")
    page.evaluate(
        "path => { jupyterapp.commands.execute('docmanager:open', {path}) }", path.relative_to(NBS).as_posix()
    )
    page.wait_for_function(
        """name => {
            const notebook = jupyterapp.shell.currentWidget;
            return notebook?.title.label === name && notebook.sessionContext.kernelDisplayStatus === 'idle';
        }""",
        arg=path.name,
    )


def run_all(page: Page) -> None:
    page.evaluate("async () => { await jupyterapp.commands.execute('notebook:run-all-cells') }")


def control(page: Page, name: str) -> Locator:
    return page.locator(f".widget-inline-hbox:has(> label:text-is('{name}')):visible").first


def slide(page: Page, name: str, key: str, headline: Locator) -> None:
    """Move a slider by one key press, so that only one new headline is on its way, and wait for that."""
    expect(headline).not_to_contain_text("Working")
    before = headline.inner_text()
    control(page, name).locator(".noUi-handle").press(key)
    expect(headline).not_to_have_text(before)
    expect(headline).not_to_contain_text("Working")


def play(page: Page) -> None:
    open_notebook(page, "playground")
    run_all(page)
    score, rank = (page.locator(".roughsim-headline").nth(n) for n in (0, 1))
    expect(score).to_contain_text("Score 0.9")
    expect(rank).to_contain_text("Rank")
    expect(page.locator(".jp-RenderedImage")).to_have_count(0)  # the still pictures have given way

    slide(page, "ramp high", "ArrowRight", score)
    box = control(page, "b").locator("input")
    before = score.inner_text()
    box.fill("")
    page.wait_for_timeout(1500)
    expect(score).to_have_text(before)  # nothing is drawn until Enter is pressed
    assert 0 < score.bounding_box()["y"] - box.bounding_box()["y"] < 80, (
        "The score is far from the sentences."
    )
    box.press("Enter")
    expect(score).to_contain_text("Type a sentence")
    box.fill("Kids aren't jumping for $5 or $6 猫 😀")
    box.press("Enter")
    expect(page.get_by_text("3 / $5, $6")).to_be_visible()
    if SHOTS:
        page.screenshot(path=SHOTS / "playground.png")
    control(page, "model").locator("select").select_option("Yan et al.")
    slide(page, "α", "End", score)
    expect(score).to_contain_text("alpha must be below beta")

    first_rank = rank.inner_text()
    slide(page, "left", "ArrowRight", rank)
    expect(rank).to_contain_text("rising order")
    page.get_by_text("Reset the triangles").click()
    expect(rank).to_have_text(first_rank)
    control(page, "start from").locator("select").select_option("system 2")
    expect(rank).not_to_have_text(first_rank)
    slide(page, "lower", "Home", rank)


def review(page: Page, folder: Path) -> None:
    """Answer, skip and undo in the playground's last cell, and see each answer on disk."""
    source = """import pandas as pd
a = ['Diet Coke', '<img src=x> costs $5 or $6', 'Fanta']
playground.review(pd.DataFrame({'text_a': a, 'text_b': ['Coke', 'It costs $5 or $7', 'Tango']}), 'ask.csv')"""
    cells = "jupyterapp.shell.currentWidget.model.sharedModel"
    page.evaluate(f"source => {cells}.addCell({{cell_type: 'code', source}})", source)
    run_all(page)
    headline, pair = page.locator(".roughsim-review"), page.locator(".roughsim-pair")

    def press(name: str, then: str) -> None:
        page.locator(f".widget-button:text-is('{name}')").click()
        expect(headline).to_contain_text(then)

    expect(pair.locator("mark")).to_have_text("Diet")
    page.locator(".widget-button:text-is('No')").click(trial=True)  # waits until the button heeds the mouse
    page.locator(".widget-button:text-is('No')").click(click_count=2, delay=80)
    expect(page.locator(".roughsim-last")).to_contain_text("Last answer: no")
    page.wait_for_timeout(600)
    expect(headline).to_contain_text("2 left")
    expect(pair).to_contain_text("<img src=x> costs $5 or $6")
    if SHOTS:
        pair.locator("xpath=ancestor::*[contains(@class, 'jp-Cell')][last()]").screenshot(
            path=SHOTS / "review.png"
        )
    page.locator(".widget-button:text-is('Skip')").focus()
    for _ in range(5):  # a held key
        page.keyboard.down("Enter")
        page.wait_for_timeout(100)
    page.keyboard.up("Enter")
    expect(headline).to_contain_text("1 left, 1 skipped")
    page.get_by_placeholder("or type here").press("y")
    expect(headline).to_contain_text("0 left")
    assert "Fanta,Tango,yes" in (folder / "ask.csv").read_text()
    press("Undo", "1 left")
    saved = (folder / "ask.csv").read_text()
    assert "Diet Coke,Coke,no" in saved and "yes" not in saved
    run_all(page)
    expect(headline).to_contain_text("2 left.")


def edit_and_follow_a_link(page: Page) -> None:
    open_notebook(page, "tolerance")
    cells = "[...jupyterapp.shell.currentWidget.model.cells].map(cell => cell.sharedModel)"
    page.evaluate(
        f"{cells}.forEach(cell => cell.setSource(cell.getSource().replace('theta = 0.6\\n', 'theta = 0.5\\n')))"
    )
    run_all(page)
    outputs = page.evaluate(f"{cells}.flatMap(cell => cell.outputs ?? [])")
    assert not any(output["output_type"] == "error" for output in outputs)
    assert any("boys: boys kids children" in "".join(output.get("text", "")) for output in outputs)

    page.set_viewport_size({"width": 1280, "height": 700})
    page.evaluate("() => { jupyterapp.shell.currentWidget.content.setFragment('#Classes-from-cosines') }")
    page.get_by_role("link", name="stand-ins").click()
    expect(page.get_by_role("heading", name="The paper's vectors")).to_be_in_viewport()


with tempfile.TemporaryDirectory() as scratch:
    copy = shutil.copytree(NBS, Path(scratch, "nbs"))
    token = secrets.token_hex(16)
    with jupyter_lab(copy, token) as url, new_page() as page:
        page.set_default_timeout(PATIENCE)
        expect.set_options(timeout=PATIENCE)
        page.set_viewport_size({"width": 1400, "height": 3600})  # JupyterLab draws only the cells in view
        page.goto(f"{url}lab?token={token}")
        page.wait_for_function("window.jupyterapp?.restored")
        play(page)
        review(page, copy / "4_guides")
        edit_and_follow_a_link(page)
print("The widgets respond, an edited chapter runs, and a link to a section lands.")
