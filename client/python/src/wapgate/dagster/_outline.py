"""The names of a contract's checks. A file is read here, so definitions load without a gate."""

from collections.abc import Iterator
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from wapgate.v1.contract_pb2 import Check, Contract, OnFail

_KINDS = [field.name for field in Check.DESCRIPTOR.oneofs_by_name["kind"].fields]


class NamedCheck(NamedTuple):
    name: str
    kind: str
    on_fail: str


class Outline(NamedTuple):
    dataset: str
    tables: dict[str, list[NamedCheck]]


def outline_of(contract: Path | Contract) -> Outline:
    if isinstance(contract, Contract):
        tables = {
            table.name: [_stored(check) for check in (*table.checks, *table.input.checks)]
            for table in contract.tables
        }
        return Outline(contract.dataset, tables)
    try:
        # This loader keeps every value as text, so a column may be called `on` or `007`.
        written = yaml.load(contract.read_text("utf-8"), yaml.BaseLoader)
        tables = {table["name"]: list(_written(table)) for table in written["tables"]}
        return Outline(written["dataset"], tables)
    except (yaml.YAMLError, AttributeError, KeyError, TypeError, ValueError) as error:
        raise ValueError(f"{contract} is not a contract; `wapgate check` says why") from error


def unused(stem: str, taken: set[str]) -> str:
    """Takes `stem`, or else the first free name of `stem_2`, `stem_3` and so on."""
    names = chain([stem], (f"{stem}_{number}" for number in count(2)))
    name = next(name for name in names if name not in taken)
    taken.add(name)
    return name


def _stored(check: Check) -> NamedCheck:
    if not check.name:
        raise ValueError("a check has no name; give the contract as Client.get_contract returns it")
    on_fail = OnFail.Name(check.on_fail).removeprefix("ON_FAIL_").lower()
    return NamedCheck(
        check.name, check.WhichOneof("kind") or "", on_fail if check.on_fail else "block"
    )


def _written(table: dict[str, Any]) -> Iterator[NamedCheck]:
    """Names the checks as the gate does, in checks/contract/validate.cc."""
    checks = [*_value(table, "checks", []), *_value(_value(table, "input", {}), "checks", [])]
    taken = {check.get("name", "") for check in checks}
    for check in checks:
        (kind,) = (kind for kind in _KINDS if kind in check)
        given = _value(check, kind, {})
        words = [kind, given.get("function"), given.get("column"), *_value(given, "columns", [])]
        name = check.get("name") or unused("_".join(filter(None, words)), taken)
        yield NamedCheck(name, kind, _value(check, "on_fail", "block"))


def _value(mapping: dict[str, Any], key: str, default: Any) -> Any:
    value = mapping.get(key)
    return default if value in (None, "", "~", "null") else value
