"""What the entry page weighs, and how soon it draws a tapped card on a slow phone."""

import json
from collections.abc import Iterator
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.figures import Figure
from benchmarks.host import serving
from tests.browser.phone import FLAGS, Phone, find_browser

_HOLE = "5 K J 5 2 9  A 3 4 2 K A  10 9 8 7 6 Q  8 7 3 8 7 K"
_PAUSE_MS = 250

# From the finger lifting to the end of the next frame.
_TIME_TAPS = """() => {
  window.delays = [];
  addEventListener("pointerup", (event) => { window.lifted = event.timeStamp }, true);
  addEventListener("click", (e) => e.target.closest(".keys") && requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => delays.push(performance.now() - lifted);
    port2.postMessage(0);
  }), true);
}"""


def measure() -> Iterator[Figure]:
    with serving() as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)
        yield from _weights(Phone(browser, host.port), host.add_games(1)["url"])
        for network, latency in (("a quick network", 0), ("2 s of latency", 2000)):
            body = json.dumps({"players": ["Ann", "Bob", "Cara", "Dave"]}).encode()
            url = host.json("POST", "/api/games", body)["url"]
            delays = _tap_delays(Phone(browser, host.port).open(url), latency)
            yield from _tap_figures(delays, network)
        browser.close()


def _weights(phone: Any, url: str) -> Iterator[Figure]:
    urls: dict[str, str] = {}
    sizes: dict[str, float] = {}
    session = phone.context.new_cdp_session(phone.page)
    session.send("Network.enable")
    session.on(
        "Network.requestWillBeSent", lambda e: urls.update({e["requestId"]: e["request"]["url"]})
    )
    session.on(
        "Network.loadingFinished", lambda e: sizes.update({e["requestId"]: e["encodedDataLength"]})
    )

    phone.open(url)
    # A headless browser skips what a real one fetches by itself.
    links = "document.querySelectorAll('[rel=icon], [rel=manifest]')"
    phone.page.evaluate(
        f"Promise.all([...{links}].map((l) => fetch(l.href).then((r) => r.text())))"
    )
    phone.page.wait_for_timeout(1000)
    source = f"{len(urls)} requests, with headers, for a full game"
    yield Figure(
        "First load of the entry page", sum(sizes.values()) / 1000, " KB", 30, source=source
    )
    foreign = sum(not other.startswith(phone.root) for other in urls.values())
    yield Figure("Requests to another origin", foreign, "", 0)

    phone.page.goto("about:blank")
    sizes.clear()
    phone.open(url).page.wait_for_timeout(1000)
    fetched = [size for size in sizes.values() if size]
    source = f"{sum(fetched) / 1000:.1f} KB; the state is in the page"
    yield Figure("Downloads on a repeat visit", len(fetched), "", 2, source=source)


def _tap_figures(delays: list[float], network: str) -> Iterator[Figure]:
    a_hole = len(_HOLE.split())
    cards = [delay for tap, delay in enumerate(delays, 1) if tap % a_hole]
    yield Figure(
        f"Tap to card drawn, {network}: 95th percentile",
        quantiles(cards, n=20)[-1],
        " ms",
        50,
        source=f"median {median(cards):.0f} ms, slowest {max(cards):.0f} ms",
    )
    last_cards = delays[a_hole - 1 :: a_hole]
    yield Figure(
        f"A hole’s last tap to its summary, {network}: median", median(last_cards), " ms", 50
    )


def _tap_delays(phone: Any, latency: int) -> list[float]:
    session = phone.context.new_cdp_session(phone.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    session.send("Network.enable")
    unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    session.send("Network.emulateNetworkConditions", unlimited | {"latency": latency})
    phone.page.evaluate(_TIME_TAPS)
    # By position: Playwright's own checks before a tap would compete for the slowed CPU.
    keys = {
        key.get_attribute("data-key"): key.bounding_box() for key in phone.find(".keys *").all()
    }
    for _ in range(8):
        for card in _HOLE.split():
            phone.page.touchscreen.tap(keys[card]["x"] + 20, keys[card]["y"] + 20)
            phone.page.wait_for_timeout(_PAUSE_MS)
        phone.next_hole()
        phone.page.wait_for_timeout(_PAUSE_MS)
    delays: list[float] = phone.page.evaluate("delays")
    phone.context.close()
    return delays
