"""How a client proves who it is, and to whom: the command line's rules and variables."""

import codecs
import ipaddress
import os
import re
from pathlib import Path

import grpc

FilePath = str | os.PathLike[str]


def is_loopback(server: str) -> bool:
    host = re.sub(r":\d*$", "", server)
    if server.startswith("unix:/") or host in ("localhost", "[::1]"):
        return True
    try:
        return ipaddress.IPv4Address(host).is_loopback
    except ValueError:
        return False


def switch(given: bool | None, variable: str) -> bool:
    return parse_switch(os.environ.get(variable, ""), variable) if given is None else given


def parse_switch(text: str, name: str) -> bool:
    word = text.lower()
    if word in ("true", "t", "yes", "y", "1"):
        return True
    if word in ("false", "f", "no", "n", "0", ""):
        return False
    raise ValueError(f"{name} must be true or false")


class Token:
    """The token for each call. If it came from a file, that is read again each time."""

    def __init__(self, token: str | None, token_file: FilePath | None) -> None:
        self._path: Path | None = None
        if token is None and token_file is None:
            token = os.environ.get("WAPGATE_TOKEN") or None
        if token is None:
            token = (_content(token_file, "token_file") or b"").decode("latin-1")
            path = Path(token_file or os.environ.get("WAPGATE_TOKEN_FILE", ""))
            if path.is_file():  # A pipe can be read only once.
                self._path = path.absolute()
        self._last = token.strip()
        if not re.fullmatch(r"[!-~]*", self._last):
            raise ValueError("the token must be one word of printable ASCII")
        if len(self._last) > 16 << 10:  # gRPC would turn it away with a status that is retried.
            raise ValueError(
                "the token is larger than the 16 KB that the gate takes; "
                "have its provider put fewer groups in it"
            )

    def current(self) -> str:
        """Empty if there is none. While its file holds none, as in a renewal, it is the last."""
        try:
            found = _read(self._path).decode("latin-1").strip() if self._path else ""
        except OSError:
            found = ""
        if re.fullmatch(r"[!-~]+", found):
            self._last = found
        return self._last


def read_credentials(
    tls: bool | None, ca: FilePath | None, cert: FilePath | None, key: FilePath | None
) -> grpc.ChannelCredentials | None:
    """None without TLS. Any of the files implies it."""
    pems = _content(ca, "tls_ca"), _content(key, "tls_key"), _content(cert, "tls_cert")
    if (pems[1] is None) != (pems[2] is None):
        raise ValueError("a client certificate needs both tls_cert and tls_key")
    if any(pem and b"-----BEGIN " not in pem for pem in pems):
        raise ValueError("tls_ca, tls_cert and tls_key take PEM files")
    if switch(tls, "WAPGATE_TLS") or any(pems):
        return grpc.ssl_channel_credentials(*pems)
    return None


def _read(path: Path) -> bytes:
    return path.read_bytes().removeprefix(codecs.BOM_UTF8)


def _content(given: FilePath | None, argument: str) -> bytes | None:
    """The error leaves out the path, which may be the secret itself."""
    variable = f"WAPGATE_{argument.upper()}"
    path = given or os.environ.get(variable)
    if not path:
        return None
    try:
        content = _read(Path(path))
    except OSError:
        content = b""
    if not content.strip():
        named_by = argument if given else variable
        raise ValueError(f"the file that {named_by} names is missing, unreadable or empty")
    return content
