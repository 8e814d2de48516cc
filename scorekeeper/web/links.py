"""Links that work on someone else's phone."""

from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from flask import current_app, request
from markupsafe import Markup


def shared_url(path: str) -> str:
    return shared_root(f"{request.scheme}://{request.host}") + path


def shared_root(opened: str) -> str:
    """Where a phone finds the app that was opened at this address."""
    parts = urlsplit(opened)
    address = current_app.config["ADDRESS"]
    if not address and is_local(parts.hostname or ""):
        address = current_app.config["LAN_ADDRESS"]()
    if not address:
        return opened
    if "://" in address:
        return str(address).rstrip("/")
    host = f"[{address}]" if address.count(":") > 1 and "[" not in address else address
    port = f":{parts.port}" if parts.port and not urlsplit(f"//{host}").port else ""
    return f"{parts.scheme}://{host}{port}"


def is_local(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def qr_code(url: str) -> Markup:
    # `segno.make` may choose Micro QR, which phone cameras do not read.
    return Markup(segno.make_qr(url).svg_inline(omitsize=True, light="#fff", svgclass=None))
