"""Links that work on someone else's phone."""

import re
from ipaddress import ip_address

import segno
from flask import current_app, request
from markupsafe import Markup

_PORT = re.compile(r":[0-9]+$")


def shared_url(path: str) -> str:
    return _shared_root(request.scheme, request.host) + path


def server_root(host: str, port: int) -> str:
    """Where to find a server that listens on this interface and port."""
    if host in ("0.0.0.0", "::") or current_app.config["ADDRESS"]:
        return _shared_root("http", f"localhost:{port}")
    return f"http://{bracketed(host)}:{port}"


def _shared_root(scheme: str, opened: str) -> str:
    """Where a phone finds the app that was opened at this host and port."""
    address = current_app.config["ADDRESS"]
    if not address and is_local(_PORT.sub("", opened).strip("[]").lower()):
        address = current_app.config["LAN_ADDRESS"]()
    address = str(address or opened)
    if "://" in address:
        return address
    port = None if _PORT.search(address) else _PORT.search(opened)
    return f"{scheme}://{address}{port[0] if port else ''}"


def bracketed(address: str) -> str:
    """A bare IPv6 address as a URL writes it. Anything else is left alone."""
    return f"[{address}]" if re.fullmatch(r"[0-9a-fA-F]*(:[0-9a-fA-F.]*){2,}", address) else address


def is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def qr_code(url: str) -> Markup:
    # `segno.make` may choose Micro QR, which phone cameras do not read.
    return Markup(segno.make_qr(url).svg_inline(omitsize=True, light="#fff", svgclass=None))
