"""The machine's own Chromium, for the two browser checks."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page, sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@contextmanager
def new_page() -> Iterator[Page]:
    path = shutil.which("chromium") or sys.exit("This check needs chromium on the PATH.")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=QUIET) as browser,
    ):
        yield browser.new_page(viewport={"width": 1280, "height": 900})
