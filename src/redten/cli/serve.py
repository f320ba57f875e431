"""`redten`: serves the site from memory, compressed."""

import errno
import gzip
import hashlib
import os
import sys
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any

import ifaddr
import segno

from redten.cli.site import site_files
from redten.problem import Problem

# Not `mimetypes`: it reads the system's registry, which often has these wrong, and browsers refuse a wrong type.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}


class Resource:
    def __init__(self, name: str, content: bytes) -> None:
        self.content = content
        self.compressed = gzip.compress(content)
        self.headers = {
            "Content-Type": TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"),
            # The names under assets/ change with their content.
            "Cache-Control": "public, max-age=31536000, immutable" if name.startswith("assets/") else "no-cache",
            "ETag": f'W/"{hashlib.sha256(content).hexdigest()[:16]}"',
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, resources: dict[str, Resource], *connection: Any) -> None:
        self.resources = resources
        with suppress(ConnectionError):
            super().__init__(*connection)

    def do_GET(self) -> None:
        self.wfile.write(self.do_HEAD())

    def do_HEAD(self) -> bytes:
        """Sends the headers, and returns the body that belongs to them."""
        resource = self.resources.get(self.path.partition("?")[0].removeprefix("/") or "index.html")
        if resource is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        unchanged = self.headers["If-None-Match"] == resource.headers["ETag"]
        compress = "gzip" in self.headers.get("Accept-Encoding", "")
        body = resource.compressed if compress else resource.content
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        encoding = {"Content-Encoding": "gzip"} if compress else {}
        for name, value in {**resource.headers, **encoding, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        return b"" if unchanged else body

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not worth printing."""


class Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # on Windows it would share a busy port
    request_queue_size = 64


def open_server(address: str, port: int, files: dict[str, bytes]) -> Server:
    try:
        return Server((address, port), partial(Handler, {name: Resource(name, data) for name, data in files.items()}))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Problem(f"port {port} is in use; if Red Ten is not already open there, try --port") from None
        raise Problem(f"cannot listen on {address}:{port}: {error.strerror}") from None


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses, those of a home network first."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    reachable = [address for address in found if not address.startswith(("127.", "169.254."))]
    return sorted(reachable, key=lambda address: (not address.startswith("192.168."), address.startswith("172.")))


def serve(port: int, host: str | None, no_browser: bool) -> int:
    with open_server(host or "127.0.0.1", port, site_files()) as server:
        everywhere = host == "0.0.0.0"
        url = f"http://{'127.0.0.1' if everywhere or not host else host}:{server.server_port}/"
        print(f"Red Ten is at {url} (Ctrl+C stops it)")
        if host:
            _invite_phone(network_addresses() if everywhere else [host], server.server_port)
        sys.stdout.flush()
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0


def _invite_phone(addresses: list[str], port: int) -> None:
    urls = [f"http://{address}:{port}/" for address in addresses]
    if urls:
        print(f"On a phone on the same network, open {' or '.join(urls)}")
        segno.make_qr(urls[0]).terminal(compact=True)
    else:
        print("This computer is on no network that a phone could reach.")
