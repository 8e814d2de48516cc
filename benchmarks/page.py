"""What the app weighs on a first visit, and what it needs from the server on a later one."""

from collections.abc import Iterator
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.figures import Figure
from benchmarks.host import serving
from tests.browser.phone import FLAGS, Phone, find_browser


class _Traffic:
    def __init__(self, phone: Any) -> None:
        self.urls: list[str] = []
        self.sizes: list[float] = []
        """Bytes on the wire for each finished request, which is 0 from the cache."""
        self.session = phone.context.new_cdp_session(phone.page)
        self.session.send("Network.enable")
        self.session.on(
            "Network.requestWillBeSent", lambda e: self.urls.append(e["request"]["url"])
        )
        self.session.on(
            "Network.loadingFinished", lambda e: self.sizes.append(e["encodedDataLength"])
        )


def delay_network(session: Any, latency: int = 0, offline: bool = False) -> None:
    unlimited = {"downloadThroughput": -1, "uploadThroughput": -1}
    session.send("Network.enable")
    session.send(
        "Network.emulateNetworkConditions", unlimited | {"latency": latency, "offline": offline}
    )


def measure() -> Iterator[Figure]:
    with serving() as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)
        phone = Phone(browser, host.port)
        traffic = _Traffic(phone)
        url = host.add_games(1)["url"]
        yield _first_load("First load of a game", phone, traffic, url)
        # The longest catalogue of the three.
        french = Phone(browser, host.port, locale="fr-FR")
        yield _first_load("First load of a game, in French", french, _Traffic(french), url)
        yield _other_origins(phone, traffic)
        phone.choose("Scorecard")
        phone.tap("[data-again]")
        phone.saved()
        yield _later_open(phone, traffic)
        browser.close()


def _first_load(name: str, phone: Any, traffic: _Traffic, url: str) -> Figure:
    phone.open(url)
    # A headless browser skips what a real one fetches by itself.
    links = "document.querySelectorAll('[rel=icon], [rel=manifest]')"
    phone.page.evaluate(
        f"Promise.all([...{links}].map((l) => fetch(l.href).then((r) => r.text())))"
    )
    phone.page.wait_for_timeout(2000)
    source = f"{sum(map(bool, traffic.sizes))} downloads, with headers, for a full game"
    return Figure(name, sum(traffic.sizes) / 1000, " KB", 100, source=source)


def _other_origins(phone: Any, traffic: _Traffic) -> Figure:
    # Chromium lists the pictures that are written into the styles, though nothing is fetched.
    foreign = sum(not other.startswith((phone.root, "data:")) for other in traffic.urls)
    return Figure("Requests to another origin", foreign, "", 0)


def _later_open(phone: Any, traffic: _Traffic) -> Figure:
    """The server answers so late that any request which the keys waited for would be counted."""
    phone.page.goto("about:blank")
    delay_network(traffic.session, latency=5000)
    traffic.sizes.clear()
    phone.open("/app").keys("5")
    phone.has_cards("5")
    answered = sum(map(bool, traffic.sizes))
    return Figure("Downloads before the keys work, on a later open of /app", answered, "", 0)
