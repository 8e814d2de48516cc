"""A phone that outlives its browser, and a network that can fail.

Playwright's own routing turns the HTTP cache off, so these tests put a real relay in the way.
"""

import asyncio
import base64
import hashlib
import json
import ssl
import subprocess
import threading
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from tests.browser.phone import FLAGS, Phone, find_browser
from tests.server.tools import eventually

# Whether the page and its files are there to be had without the network.
IS_KEPT = """async ([release, language]) => {
  if (navigator.serviceWorker) {
    const { active } = (await navigator.serviceWorker.getRegistration()) ?? {};
    const kept = `${await caches.keys()}`;
    return active?.state === "activated" && kept === `golf-${release}${language}`;
  }
  const offline = { cache: "only-if-cached", mode: "same-origin" };
  const page = await fetch("/app", offline).catch(() => null);
  return Boolean(page && (await page.text()).includes(`${release}/languages/${language}.js`));
}"""


class Profile:
    """Stands in for the browser, and starts a new one on the same folder each time."""

    def __init__(self, browser, folder, flags):
        self._type, self._folder, self._flags = browser.browser_type, folder, flags

    def new_context(self, **options):
        return self._type.launch_persistent_context(
            self._folder, executable_path=find_browser(), args=[*FLAGS, *self._flags], **options
        )


class LastingPhone(Phone):
    """With a certificate it uses HTTPS, and trusts that one alone."""

    def __init__(self, browser, folder, port, certificate=None):
        self._profile = Profile(browser, folder, [_trusting(certificate)] if certificate else [])
        self._port, self._scheme = port, "https" if certificate else "http"
        self._start()

    def _start(self):
        super().__init__(self._profile, self._port)
        self.root = f"{self._scheme}://golf.test:{self._port}"

    def restart(self):
        self.close()
        self._start()
        return self

    def close(self):
        self.context.close()
        assert self.faults == []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


def _trusting(certificate):
    command = ["openssl", "x509", "-pubkey", "-noout", "-in", certificate]
    lines = subprocess.run(command, check=True, capture_output=True).stdout.splitlines()
    digest = hashlib.sha256(base64.b64decode(b"".join(lines[1:-1]))).digest()
    return f"--ignore-certificate-errors-spki-list={base64.b64encode(digest).decode()}"


class Relay:
    """The network between a phone and a server. With a folder of keys, it speaks TLS."""

    def __init__(self, upstream, keys=None):
        self.upstream = upstream
        self.dropped = []
        # How many event streams are open.
        self.streams = 0
        self._failing, self._silent = None, False
        self._writers = set()
        context = keys and ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        if context:
            context.load_cert_chain(keys / "fullchain.pem", keys / "privkey.pem")
        listening = threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=[self._run(context, listening)])
        self._thread.start()
        listening.wait()

    def cut(self, only=""):
        """Break off every request, or those whose first line has this in it."""
        self._failing, self._silent = only, False
        self._loop.call_soon_threadsafe(self._hang_up)

    def stall(self):
        """Take requests and never answer, as Wi-Fi with one bar does."""
        self._failing, self._silent = "", True

    def mend(self):
        self._failing = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._done.set)
        self._thread.join()

    async def _run(self, context, listening):
        self._loop, self._done = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._serve, "127.0.0.1", 0, ssl=context)
        self.port = server.sockets[0].getsockname()[1]
        listening.set()
        await self._done.wait()
        server.close()
        self._hang_up()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    def _hang_up(self):
        for writer in self._writers:
            writer.transport.abort()

    async def _serve(self, from_phone, to_phone):
        self._writers.add(to_phone)
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self.upstream)
        await asyncio.gather(self._ask(from_phone, to_server), self._answer(from_server, to_phone))

    async def _ask(self, from_phone, to_server):
        with suppress(OSError), closing(to_server):
            while data := await from_phone.read(2**16):
                if not self._fails(data):
                    to_server.write(data)
                elif not self._silent:
                    break

    async def _answer(self, from_server, to_phone):
        streams = 0
        with suppress(OSError), closing(to_phone):
            while data := await from_server.read(2**16):
                if b"content-type: text/event-stream" in data:
                    streams += 1
                    self.streams += 1
                to_phone.write(data)
        self.streams -= streams

    def _fails(self, data):
        line = data.partition(b"\r\n")[0].decode("latin-1")
        failing = self._failing
        if failing is None or failing not in line:
            return False
        self.dropped.append(line)
        return True


@contextmanager
def relayed(browser, folder, server, keys=None):
    """A lasting phone, and the relay through which it reaches the server."""
    certificate = keys and keys / "fullchain.pem"
    with (
        Relay(server.port, keys) as relay,
        LastingPhone(browser, folder / "profile", relay.port, certificate) as phone,
    ):
        yield phone, relay


def keeps_app(phone, server, language="en"):
    """Wait until the phone could open this server's release without it."""
    release = server.client().get("/health").headers["Golf-Release"]
    eventually(lambda: phone.page.evaluate(IS_KEPT, [release, language]))


def type_cards(phone, *hands):
    """By the keyboard, which is quicker to drive than taps."""
    phone.find('[data-key="K"]').wait_for()
    phone.page.keyboard.type("".join(hands).replace("10", "T").replace("/", "").replace(" ", ""))


def stored(phone):
    return phone.page.evaluate("({ ...localStorage })")


def saved_file(phone):
    with phone.page.expect_download() as download:
        phone.choose("Save as a file")
    return Path(download.value.path()).read_bytes()


def game_ids(table):
    """Of every game in the group."""
    export = table.client.get(f"/api{table.group_url}/export.json")
    return [game["id"] for game in json.loads(export.data)["games"]]
