"""The database's and the role's own settings change no value and end no call."""

import subprocess

import pytest

from faults.postgres import Postgres
from harness import Dataset, lines, numbered, refused, state
from harness.cluster import short_folder


@pytest.fixture(scope="module")
def postgres():
    """Knows some locales, which the system need not have installed."""
    with short_folder() as folder, pytest.MonkeyPatch.context() as patch:
        for name in ("de_DE", "ja_JP", "is_IS"):
            subprocess.run(
                ["localedef", "-i", name, "-f", "UTF-8", folder / f"{name}.UTF-8"], check=True
            )
        patch.setenv("LOCPATH", str(folder))
        with Postgres() as postgres:
            yield postgres


@pytest.fixture
def dataset_under(database, postgres, replica, stack):
    def start(*settings, **flags):
        for setting in settings:
            postgres.admin.sql(f"ALTER DATABASE {database.settings['dbname']} SET {setting}")
        return stack.enter_context(Dataset(replica(**flags).client, database))

    return start


@pytest.mark.parametrize(("locale", "amount"), [("de_DE", "12.50"), ("ja_JP", "12")])
def test_money_keeps_its_amount(dataset_under, locale, amount):
    ds = dataset_under(f"lc_monetary = '{locale}.UTF-8'")
    ds.create("price money", f"range: {{column: price, min: {amount}, max: {amount}}}")
    ds.run(lines("price", amount))
    assert ds.db.value("SELECT price::numeric::text FROM t") == amount


def test_money_is_not_rounded_to_the_currencys_decimals(dataset_under):
    ds = dataset_under("lc_monetary = 'ja_JP.UTF-8'")
    ds.create("price money")
    assert state(ds.check(lines("price", "12.50"))) == "REJECTED"


def test_money_that_could_only_be_misread_is_refused(dataset_under):
    with refused("DATABASE_REFUSED", "lc_monetary"):
        dataset_under("lc_monetary = 'is_IS.UTF-8'").create("price money")


@pytest.mark.parametrize(
    ("setting", "column", "value", "condition"),
    [
        ("array_nulls = off", "text[]", "{NULL}", "v[1] IS NULL"),
        ("xmloption = document", "xml", "a<b/>", "v IS NOT NULL"),
        ("transform_null_equals = on", "int", "1", "(v = NULL) IS NULL"),
        ("lc_numeric = 'de_DE.UTF-8'", "numeric", "1.5", "to_char(v, 'FM9D9') = '1.5'"),
        ("lc_time = 'de_DE.UTF-8'", "date", "2024-05-01", "to_char(v, 'TMMonth') = 'May'"),
        (
            "timezone_abbreviations = 'India'",
            "timestamptz",
            "2024-01-01T10:00:00Z",
            "v = '2024-01-01 12:00 IST'",
        ),
    ],
)
def test_a_value_is_read_and_compared_one_way(dataset_under, setting, column, value, condition):
    ds = dataset_under(setting)
    ds.sql(f"CREATE TABLE t (v {column})")
    ds.apply(ds.table("t") | {"checks": [{"expression": {"sql": f"({condition}) IS TRUE"}}]})
    assert state(ds.run(lines("v", value))) == "PUBLISHED"


def test_an_error_in_a_check_does_not_end_the_session(dataset_under):
    ds = dataset_under("exit_on_error = on")
    ds.create("id int", "expression: {sql: 1 / id > 0}, on_fail: warn")
    assert state(ds.run(lines("id", 0))) == "PUBLISHED"


def test_the_gates_own_time_limit_decides(dataset_under, postgres):
    postgres.admin.skip_before(17)
    ds = dataset_under("transaction_timeout = '1s'")
    ds.create("id int", "sql: {query: 'SELECT FROM pg_sleep(1.5) WHERE pg_sleep IS NULL'}")
    assert state(ds.check(numbered(1))) == "PASSED"
