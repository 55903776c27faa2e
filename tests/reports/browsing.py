"""What the tests of the console do with a page."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import Page, ViewportSize, sync_playwright

DESKTOP: ViewportSize = {"width": 1200, "height": 800}
PHONE: ViewportSize = {"width": 360, "height": 740}


def sign_in(page: Page, token: str) -> None:
    page.get_by_label("Your token").fill(token)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def look(page: Page, name: str) -> None:
    """The page fits both widths. WAPGATE_SCREENSHOTS names a folder for pictures of it."""
    before = page.viewport_size or DESKTOP
    for device, size in {"phone": PHONE, "desktop": DESKTOP}.items():
        page.set_viewport_size(size)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), (name, device)
        if folder := os.environ.get("WAPGATE_SCREENSHOTS"):
            page.screenshot(path=Path(folder) / f"{name}-{device}.png", full_page=True)
    page.set_viewport_size(before)


if __name__ == "__main__":
    # For a test whose Python has no Playwright: looks at each NAME URL, and prints its text.
    with sync_playwright() as playwright:
        opened = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, url in zip(sys.argv[1::2], sys.argv[2::2], strict=True):
            opened.goto(url)
            look(opened, name)
            print(opened.inner_text("main"))
