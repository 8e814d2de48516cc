"""Forwarded headers, and the files in deploy/ through a real nginx."""

import re
import shlex
import shutil
import ssl
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection, HTTPSConnection

import pytest
import uvicorn

from tests.server.tools import deployed, eventually, need, padded_export, upload
from tests.servers import PATIENCE, Server, Stream, free_port, http_client
from tests.table import Table, hidden, words

PUBLIC = "https://golf.example.org"
# Like Debian's, this logs whole URLs unless the site says otherwise.
NGINX = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
    access_log access.log;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    include golf.conf;
}
"""
CERTIFICATE = (
    "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem "
    "-subj /CN=golf.example.org -addext subjectAltName=IP:127.0.0.1"
)


def replaced(text, changes):
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, str(new))
    return text


class Site:
    """nginx and the app, as in deploy/ but for ports and paths, and open to all."""

    def __init__(self, folder):
        self.folder, self.port, self.plain_port = folder, free_port(), free_port()
        unit = deployed("golf.service").replace("\\\n", "")
        changes = {"/var/lib/golf": ".", " --private": ""}
        options = replaced(re.search("ExecStart=.* serve (.*)", unit)[1], changes)
        self.app = Server(folder, *shlex.split(options))

    def start_nginx(self, nginx):
        subprocess.run(CERTIFICATE.split(), cwd=self.folder, check=True, capture_output=True)
        local = {
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "127.0.0.1:9180": f"127.0.0.1:{self.app.port}",
            "/etc/ssl/golf/": "",
            "/var/log/nginx/": "",
        }
        (self.folder / "golf.conf").write_text(replaced(deployed("nginx.conf"), local))
        (self.folder / "nginx.conf").write_text(NGINX)
        return subprocess.Popen([nginx, "-p", self.folder, "-c", "nginx.conf", "-e", "error.log"])

    def connect(self, *arguments, **options):
        context = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        return HTTPSConnection(*arguments, context=context, **options)

    def client(self):
        return http_client(self.port, self.connect)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    found = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    nginx = need(shutil.which("openssl") and found, "Install nginx and openssl to test the proxy.")
    site = Site(tmp_path_factory.mktemp("site"))
    try:
        site.app.start()
        with site.start_nginx(nginx) as process:
            try:
                eventually(lambda: site.client().get("/health").status_code == 200)
                yield site
            finally:
                process.kill()
    finally:
        site.app.kill()


@pytest.mark.parametrize(
    ("options", "believed"),
    [
        ([], False),
        (["--trusted-proxy", "127.0.0.2"], False),
        (["--trusted-proxy", "127.0.0.2, 127.0.0.0/31"], True),
    ],
)
def test_forwarded_headers_are_believed_only_from_a_trusted_proxy(serve, options, believed):
    client = serve("--group-limit", "1", *options).client()

    def start(visitor):
        headers = {"X-Forwarded-For": visitor}
        return client.post("/api/games", json={"players": ["Ann", "Bob"]}, headers=headers)

    first, second = start("127.0.0.7"), start("127.0.0.8")
    assert second.status_code == (201 if believed else 429)
    headers = {"X-Forwarded-Proto": "https", "Host": "golf.test"}
    page = client.get(f"{first.json['url']}/invite", headers=headers)
    assert ("Secure" in page.headers["Set-Cookie"]) == believed
    assert ("https://golf.test/g/" in page.text) == believed
    assert ("cannot reach" in page.text) == (not options)


def test_the_cookie_is_secure_and_invitations_carry_the_public_address(site):
    table = Table.start(site.client())
    page = table.client.get(f"{table.url}/invite")
    assert "Secure" in page.headers["Set-Cookie"]
    assert f"{PUBLIC}{table.url}" in words(page)
    assert f"{PUBLIC}{table.watch_url}" in words(page)
    assert "cannot reach" not in page.text
    assert PUBLIC in site.app.greeting


def test_streams_are_not_buffered(site):
    table = Table.start(site.client())
    with Stream(site.port, table.watch_api, site.connect) as stream:
        assert stream.next() == 1
        table.enter("Ann", 5)
        assert stream.next() == 2


@pytest.mark.long
def test_a_50_mb_file_passes_by_the_api_and_by_the_form(site):
    client = site.client()
    file = padded_export(Table.start(client), 50 * 2**20)
    assert client.post("/api/import", data=file).status_code == 201
    token = hidden(client.get("/import"), "csrf_token")
    assert "Cara" in words(upload(client, token, file))


def test_the_apps_own_refusal_of_a_large_request_gets_through(site):
    answer = site.client().post("/api/score", data=b" " * 5 * 2**20)
    assert answer.json == {"error": "A request can be at most 64 KB."}


def test_keys_stay_out_of_the_proxys_logs_even_while_the_app_is_down(site):
    table = Table.start(site.client())
    assert table.client.get(table.url, headers={"Referer": PUBLIC + table.url}).status_code == 200
    with closing(HTTPConnection("127.0.0.1", site.plain_port, timeout=PATIENCE)) as plain:
        plain.request("GET", table.url)
        assert plain.getresponse().getheader("Location") == PUBLIC + table.url
    site.app.kill()
    assert table.client.get(table.url).status_code == 502
    site.app.start()
    assert "GET 502" in (site.folder / "golf.log").read_text()
    assert [log.name for log in site.folder.glob("*.log") if table.key in log.read_text()] == []


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed.")
def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = tmp_path / "golf.service"
    # systemd checks that the program exists.
    program = {"/opt/golf/bin/scorekeeper": sys.executable}
    unit.write_text(replaced(deployed("golf.service"), program))
    checked = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stderr
    # A misspelt setting is only a warning.
    assert "golf.service" not in checked.stderr


def test_caddy_gives_up_an_idle_connection_before_the_server_does(tmp_path):
    caddy = need(shutil.which("caddy"), "Install caddy to test the Caddyfile.")
    (tmp_path / "Caddyfile").write_text(deployed("Caddyfile"))
    variables = {"GOLF_HOST": "golf.test", "HOME": str(tmp_path)}
    adapted = subprocess.check_output([caddy, "adapt"], cwd=tmp_path, env=variables, text=True)
    [nanoseconds] = re.findall(r'"idle_timeout":\s*(\d+)', adapted)
    assert 0 < int(nanoseconds) / 1e9 < uvicorn.Config("app", log_config=None).timeout_keep_alive
