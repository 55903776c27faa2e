"""Where the programs under test are."""

import os
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("WAPGATE_BUILD_DIR", ROOT / "build")).resolve()
SERVER = BUILD / "bin" / "wapgate-server"
CLI = BUILD / "bin" / "wapgate"


def postgres_program(name: str) -> str:
    """A PostgreSQL program: from $WAPGATE_POSTGRES_BIN, else the newest installed, else $PATH."""
    if folder := os.environ.get("WAPGATE_POSTGRES_BIN"):
        return str(Path(folder) / name)
    installed = sorted(Path("/usr/lib/postgresql").glob(f"[0-9][0-9]/bin/{name}"))
    return str(installed[-1]) if installed else shutil.which(name) or name


def environment(**settings: str) -> dict[str, str]:
    """This process's environment, less what points a program at another gate, database or AWS."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name == "WAPGATE_POSTGRES_BIN" or not name.startswith(("WAPGATE_", "PG", "AWS_"))
    }
    return inherited | {"AWS_EC2_METADATA_DISABLED": "true"} | settings
