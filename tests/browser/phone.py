"""A browser that is used as a phone at the table is: by touch, over plain HTTP."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import expect

_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_INSTALLED = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
# localhost counts as a secure context, and would hide what a home network lacks.
FLAGS = [
    "--host-resolver-rules=MAP golf.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost",
    "--no-proxy-server",
]


def find_browser():
    found = (*map(shutil.which, _COMMANDS), *(path for path in _INSTALLED if Path(path).exists()))
    return os.environ.get("CHROME") or next(filter(None, found), None)


class Phone:
    def __init__(self, browser, port, size=(390, 844), **options):
        self.root = f"http://golf.test:{port}"
        viewport = {"width": size[0], "height": size[1]}
        self.context = browser.new_context(viewport=viewport, has_touch=True, **options)
        self.faults = []
        self.taps = self.loads = 0
        self.new_tab()

    def new_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._on_console)
        self.page.on("load", lambda _: setattr(self, "loads", self.loads + 1))

    def open(self, path):
        self.page.goto(self.root + path)
        return self

    def find(self, selector):
        return self.page.locator(selector)

    def tap(self, selector):
        self._tap(self.find(selector))

    def choose(self, label):
        """Tap the button or link that says this."""
        self._tap(self.control(label))

    def control(self, label):
        """What is behind a question cannot be tapped, so it does not count."""
        named = {"name": label, "exact": True}
        found = self.page.get_by_role("button", **named).or_(self.page.get_by_role("link", **named))
        return found.and_(self.find(":not([inert] *)"))

    def keys(self, keys):
        for key in keys.replace("/", " ").split():
            self.tap(f'[data-key="{key}"]')

    def next_hole(self):
        self.tap("[data-next]")

    def sees(self, text, within="body"):
        expect(self.find(within)).to_contain_text(text)

    def saved(self):
        self.sees("saved ✓", "#status")

    def has_cards(self, cards):
        expect(self.find("#stage .card:not(.empty)")).to_have_text(cards.split())

    def is_on(self, name):
        """Whoever is outlined gets the next key."""
        expect(self.find("#players [aria-current] bdi")).to_have_text(name)

    def has_totals(self, totals):
        """By seat number, in whatever order the screen has them."""
        for seat, total in enumerate(totals, 1):
            expect(self.find(f'[data-total="{seat}"]')).to_have_text(str(total).replace("-", "−"))
        expect(self.find("[data-total]")).to_have_count(len(totals))

    def is_at(self, title):
        expect(self.find("h1")).to_have_text(title)

    def _tap(self, target):
        # The target may be on a page that has arrived ahead of its script.
        target.wait_for()
        self.page.wait_for_load_state()
        target.tap()
        self.taps += 1

    def _on_console(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)
