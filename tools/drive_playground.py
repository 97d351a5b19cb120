"""Drive both playground widgets in a real JupyterLab on loopback. Given a folder, save screenshots there."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from browser import new_page
from playwright.sync_api import Locator, Page, expect

(NOTEBOOK,) = (Path(__file__).resolve().parent.parent / "nbs").glob("*_playground.ipynb")


def control(page: Page, name: str) -> Locator:
    return page.locator(f".widget-inline-hbox:has(> label:text-is('{name}')):visible").first


def slide(page: Page, name: str, key: str, times: int, headline: Locator) -> None:
    """Move a slider with the keyboard, and insist that the headline follows."""
    before = headline.inner_text()
    for _ in range(times):
        control(page, name).locator(".noUi-handle").press(key)
    expect(headline).not_to_have_text(before)


def drive(page: Page, shots: Path | None) -> None:
    expect.set_options(timeout=90_000)
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'"
    )
    page.evaluate("() => { jupyterapp.commands.execute('notebook:run-all-cells') }")
    score, rank = page.locator(".roughsim-headline").nth(0), page.locator(".roughsim-headline").nth(1)
    expect(score).to_contain_text("Score 0.9")
    expect(rank).to_contain_text("Rank")

    slide(page, "ramp high", "ArrowRight", 3, score)
    control(page, "b").locator("input").fill("")
    expect(score).to_contain_text("Type a sentence")
    control(page, "b").locator("input").fill("Three kids aren't jumping")
    expect(score).to_contain_text("Score 0.")
    if shots:
        page.screenshot(path=shots / "playground.png")
    control(page, "model").locator("select").select_option("Yan et al.")
    slide(page, "α", "End", 1, score)
    expect(score).to_contain_text("alpha must be below beta")

    slide(page, "lower", "ArrowRight", 2, rank)
    slide(page, "left", "ArrowRight", 1, rank)
    expect(rank).to_contain_text("rising order")


with tempfile.TemporaryDirectory() as folder:
    shutil.copy(NOTEBOOK, folder)
    token, runtime = secrets.token_hex(16), Path(folder, ".runtime")
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"]
    command += [
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.news_url=",
        "--LabApp.extension_manager=readonly",
    ]
    command += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    own = {
        "JUPYTER_TOKEN": token,
        "JUPYTER_RUNTIME_DIR": str(runtime),
        "JUPYTER_CONFIG_DIR": f"{folder}/.config",
    }
    with subprocess.Popen(command, cwd=folder, env=os.environ | own, stderr=subprocess.DEVNULL) as lab:
        try:
            deadline = time.monotonic() + 90
            while not list(runtime.glob("jpserver-*.html")):
                if time.monotonic() > deadline or lab.poll() is not None:
                    sys.exit("JupyterLab did not start.")
                time.sleep(0.2)
            url = json.loads(next(runtime.glob("jpserver-*.json")).read_text())["url"]
            with new_page() as page:
                page.set_default_timeout(90_000)
                page.set_viewport_size(
                    {"width": 1280, "height": 3600}
                )  # JupyterLab draws only the cells in view
                page.goto(f"{url}lab/tree/{NOTEBOOK.name}?token={token}")
                drive(page, Path(sys.argv[1]) if sys.argv[1:] else None)
        finally:
            lab.terminate()
print("Both widgets respond.")
