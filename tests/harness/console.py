"""A `wapgate ui` process, and someone who visits it without a browser."""

import html
import http.client
import re
import ssl
import subprocess
import tempfile
from contextlib import AbstractContextManager
from dataclasses import dataclass
from email.message import Message
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urlsplit

from harness.paths import CLI, environment


def _text(markup: str) -> str:
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


@dataclass
class Answer:
    link: str
    status: int
    headers: Message
    body: str

    @property
    def title(self) -> str:
        return _text(self.body.split("<title>")[1].split(" · wapgate</title>")[0])

    @property
    def text(self) -> str:
        return _text(self.body.split("</style>")[1])

    def section(self, name: str) -> "Answer":
        markup = self.body.split(f'<section id="{name}">')[1].split("</section>")[0]
        return Answer(self.link, self.status, self.headers, f"</style>{markup}")

    def links(self) -> dict[str, str]:
        """Where each link leads, by its text."""
        found = re.findall(r'<a [^>]*?href="([^"]*)"[^>]*>(.*?)</a>', self.body)
        return {_text(label): html.unescape(link) for link, label in found}

    def rows(self) -> list[list[str]]:
        """The cells of every table's body."""
        bodies = "".join(re.findall(r"<tbody>.*?</tbody>", self.body, re.DOTALL))
        return [
            [_text(cell) for cell in re.findall(r"<t[dh]\b.*?</t[dh]>", row, re.DOTALL)]
            for row in bodies.split("</tr>")[:-1]
        ]


class Visitor:
    """Keeps its cookies and follows redirects. A keyword such as `Sec_Fetch_Site` is a header."""

    def __init__(self, url: str, ca: Path | None = None) -> None:
        self.url = url
        self.cookie = ""
        self._tls = ca and ssl.create_default_context(cafile=ca)

    def open(
        self, link: str, form: dict[str, str] | None = None, **headers: str
    ) -> http.client.HTTPResponse:
        """One request, with only the headers given. With a form it is a POST."""
        host = urlsplit(self.url).netloc
        connection = (
            http.client.HTTPSConnection(host, timeout=60, context=self._tls)
            if self._tls
            else http.client.HTTPConnection(host, timeout=60)
        )
        sent = {name.replace("_", "-"): value for name, value in headers.items()}
        if self.cookie:
            sent["Cookie"] = self.cookie
        if form is None:
            connection.request("GET", link, headers=sent)
        else:
            sent["Content-Type"] = "application/x-www-form-urlencoded"
            connection.request("POST", link, urlencode(form), sent)
        response = connection.getresponse()
        for cookie in response.headers.get_all("Set-Cookie", []):
            name = cookie.split("=")[0]
            kept = [
                each for each in self.cookie.split("; ") if each.split("=")[0] not in ("", name)
            ]
            self.cookie = "; ".join(
                kept if "Max-Age=0" in cookie else [*kept, cookie.split(";")[0]]
            )
        return response

    def ask(self, link: str, form: dict[str, str] | None = None, **headers: str) -> Answer:
        with self.open(link, form, **headers) as response:
            return Answer(link, response.status, response.headers, response.read().decode())

    def get(self, link: str, **query: Any) -> Answer:
        return self._follow(self.ask(f"{link}?{urlencode(query)}" if query else link))

    def post(self, link: str, **form: str) -> Answer:
        return self._follow(self.ask(link, form, Origin=self.url))

    def submit(self, page: Answer, **form: str) -> Answer:
        """Sends the last form of a page."""
        return self.post(html.unescape(re.findall(r' action="([^"]*)"', page.body)[-1]), **form)

    def sign_in(self, token: str) -> Answer:
        return self.post("/sign-in", token=token)

    def _follow(self, answer: Answer) -> Answer:
        return self.get(answer.headers["Location"]) if answer.status == 303 else answer


class Console(AbstractContextManager["Console"]):
    """Starts on a free loopback port. As a context manager it stops on exit."""

    def __init__(self, gate: str, *flags: Any, env: dict[str, str] | None = None) -> None:
        self._log = tempfile.TemporaryFile("a+")  # noqa: SIM115
        self.process = subprocess.Popen(
            [CLI, "ui", "--server", gate, "--listen", "127.0.0.1:0", *map(str, flags)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=environment(**(env or {})),
            text=True,
        )
        with self.process.stdout as output:
            self.url = output.readline().removeprefix("listening: ").strip()
        assert self.url, self.log()

    def log(self) -> str:
        """All of its standard error so far."""
        self._log.seek(0)
        return self._log.read()

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        try:
            assert self.process.wait(timeout=60) == 0, self.log()
        finally:
            self.process.kill()
            self._log.close()
