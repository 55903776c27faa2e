"""The commands of the Linux wheel. Each replaces Python with the program beside this file."""

import os
import signal
import sys
from typing import NoReturn


def _become(name: str) -> NoReturn:
    # Python ignores these, and a program would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    os.execv(os.path.join(os.path.dirname(__file__), name), [name, *sys.argv[1:]])


def command_line() -> NoReturn:
    _become("wapgate")


def server() -> NoReturn:
    _become("wapgate-server")
