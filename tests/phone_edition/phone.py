"""A phone that has the phone edition, in a browser that can be restarted."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.offline import LastingPhone
from tests.servers import PATIENCE

# Python's first start on a busy machine.
LONG_WAIT_MS = 4 * PATIENCE * 1000
_OUTBOX = "Object.keys(localStorage).filter((key) => key.includes(':2:command:'))"
_FETCH = """async ([url, options]) => {
  const response = await fetch(url, options);
  return [response.status, await response.text()];
}"""


class EditionPhone(LastingPhone):
    def __init__(self, browser, folder, host):
        self.host = host
        super().__init__(browser, folder, host.port)

    def _start(self):
        super()._start()
        self.root = self.host.root
        self.context.set_default_timeout(LONG_WAIT_MS)

    def sees(self, text, within="body"):
        expect(self.find(within)).to_contain_text([text], timeout=LONG_WAIT_MS)

    def is_at(self, title):
        expect(self.find("h1")).to_have_text(title, timeout=LONG_WAIT_MS)

    def keys(self, keys):
        super().keys(keys)
        return self

    def install(self):
        self.open("/").sees("Everything works with no signal", "#readiness")
        return self

    def start_game(self, *names):
        self.tap("[data-new-game]")
        self.name_players(*names)
        self.tap("[data-start]")
        return self

    def stored_all(self):
        """Wait until Python has answered for every hand."""
        self.page.wait_for_function(f"() => !{_OUTBOX}.length")

    @property
    def game_url(self):
        """The open game's path, under the site's."""
        # The page may show a notice before its script has put the game after the "#".
        self.page.wait_for_url(lambda url: "#" in url, wait_until="commit")
        path = self.page.url.partition("#")[2].removeprefix(self.host.path)
        return "/".join(path.partition("?")[0].split("/")[:4])

    def fetch(self, path, method="GET", body=None):
        """The status and the JSON that a page's own request gets."""
        options = {"method": method}
        if body is not None:
            options |= {"body": json.dumps(body), "headers": {"Content-Type": "application/json"}}
        status, text = self.page.evaluate(_FETCH, [self.root + path, options])
        return status, json.loads(text)

    def totals_in_database(self, url):
        status, state = self.fetch(f"/api{url}")
        assert status == 200, state
        return [player["total"] for player in state["players"]]

    def download(self, selector):
        with self.page.expect_download() as download:
            self.tap(selector)
        return Path(download.value.path()).read_bytes()

    def devtools(self, command, **parameters):
        session = self.context.new_cdp_session(self.page)
        session.send("ServiceWorker.enable")
        return session.send(command, parameters)

    def stop_worker(self):
        self.devtools("ServiceWorker.stopAllWorkers")

    def unsent(self):
        return self.page.evaluate(f"() => {_OUTBOX}.length")

    def stored_file(self, path):
        script = "async (url) => [...new Uint8Array(await (await fetch(url)).arrayBuffer())]"
        return bytes(self.page.evaluate(script, self.root + path))

    def hard_reload(self):
        with self.page.expect_navigation():
            self.devtools("Page.reload", ignoreCache=True)

    def set_quota(self, size):
        origin = self.root.removesuffix(self.host.path)
        self.devtools(
            "Storage.overrideQuotaForOrigin", origin=origin, **{"quotaSize": size} if size else {}
        )

    def update(self):
        """Look for a new release, as a browser does. Returns how its worker ends."""
        return self.page.evaluate(
            """async () => {
              const registration = await navigator.serviceWorker.getRegistration();
              const { installing: worker } = await registration.update();
              while (!["activated", "redundant"].includes(worker.state))
                await new Promise((resolve) => { worker.onstatechange = resolve; });
              return worker.state;
            }"""
        )
