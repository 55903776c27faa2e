"""A pytest plugin that takes an upgrade step for a release's own tests, in that release's harness.

Some of them append the same rows twice, which now needs `allow_repeats`.
"""

from typing import Any

import pytest


@pytest.fixture(autouse=True)
def _allow_repeats(monkeypatch: pytest.MonkeyPatch) -> None:
    from harness import Dataset  # Only by now is it on the path.

    released = Dataset.table

    def table(*arguments: Any, **keys: Any) -> dict[str, Any]:
        made = released(*arguments, **keys)
        return made | {"allow_repeats": True} if made["mode"] == "append" else made

    monkeypatch.setattr(Dataset, "table", table)
