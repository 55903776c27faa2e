"""`anomaly` holds a batch to what the published batches were like."""

from datetime import timedelta
from random import Random

import pytest

from harness import Dataset, Team, blockers, cells, pb, refused, result, state, statuses
from harness.orders import COLUMNS, as_csv, evening, orders


def cents(amount):
    return round(amount * 100)


def learn(ds, days, make=orders):
    for day in days:
        ds.run(as_csv(make(day)), as_of=evening(day))


def audit(ds, day, rows, batch=None):
    return ds.check(as_csv(rows), batch, as_of=evening(day))


def moved(batch):
    return {
        (pb.Statistic.Name(each.statistic).removeprefix("STATISTIC_"), each.column)
        for each in result(batch, "anomaly").measures
        if each.moved
    }


def override(ds, day, rows):
    batch = audit(ds, day, rows)
    assert blockers(batch) == ["anomaly"]
    ds.publish(batch.batch_id, override_reason="It is real.")


@pytest.fixture(scope="module")
def taught(server, database):
    """Two weeks of orders. Its tests publish nothing."""
    with Dataset(server.client, database) as ds:
        ds.create(COLUMNS, "anomaly: {}")
        learn(ds, range(14))
        yield ds


def spoilt(**changes):
    return orders(14, **changes)


ACCIDENTS = {
    "missing": (orders(14, 20), "the batch is about 20% of its usual size: 20 rows, against 100"),
    "doubled": (orders(14) * 2, "100% of the rows occur more than once, against 0%"),
    "resent": (orders(13)[1:], "of an earlier batch's rows are here again"),
    "cents": (spoilt(amount=cents), "amount is about 100 times its usual size: typically 4,"),
    "null": (spoilt(customer=lambda _: None), "customer is NULL in 100% of the rows, against 0%"),
    "some null": (spoilt(tax=lambda v: v if v > 30 else None), "tax is NULL in"),
    "zero": (spoilt(tax=lambda _: 0), "tax is zero in 100% of the rows"),
    "sign": (spoilt(tax=lambda v: -v), "tax is negative in 100% of the rows"),
    "nan": (spoilt(tax=lambda _: "NaN"), "tax is not finite in 100% of the rows"),
    "stuck": (spoilt(status=lambda _: "paid"), "more than usual: 'paid' in 100% of the rows"),
    "case": (spoilt(customer=str.upper), "customer has a lower-case letter in 0% of the rows"),
    "accents": (spoilt(status=lambda v: "É" + v[1:]), "status has a capital letter in 100%"),
    "cut": (spoilt(customer=lambda v: v[:11]), "customer is shorter than usual: typically 11"),
    "stale": (spoilt(day=lambda v: v - timedelta(1)), "day is older than usual: typically 1.9"),
    "future": (spoilt(day=lambda v: v + timedelta(30)), "day is later than usual"),
    **{
        f"date {date}": (
            orders(14, day=lambda _, date=date: date)[:42] + orders(14)[42:],
            "day is infinite or a placeholder date in 42% of the rows, against 0%",
        )
        for date in ("1970-01-01", "9999-12-31")
    },
    "category": ([*orders(14), *orders(14, 101, status=lambda _: "lost")[100:]], "rows: 'lost'"),
    "swapped": (
        [row | {"amount": row["tax"], "tax": row["amount"]} for row in orders(14)],
        "amount and tax seem to have changed places",
    ),
}


@pytest.mark.parametrize("name", ACCIDENTS)
def test_an_accident_is_stopped_and_named(taught, name):
    rows, words = ACCIDENTS[name]
    batch = audit(taught, 14, rows)
    assert blockers(batch) == ["anomaly"]
    assert words in result(batch, "anomaly").message


def test_an_audit_records_each_band_and_repeats_its_verdict(taught):
    batch = audit(taught, 14, orders(14))
    found = result(batch, "anomaly")
    assert state(batch) == "PASSED" and "in the last 14 batches" in found.message
    (size,) = [each for each in found.measures if each.statistic == pb.STATISTIC_ROWS]
    assert 50 < size.min < size.observed == 100 < size.max < 200
    assert result(audit(taught, 14, orders(14)[::-1]), "anomaly") == found


def test_a_failure_shows_its_rows_and_a_chart(taught, cli):
    batch = audit(taught, 14, spoilt(tax=lambda v: v if v > 30 else 0))
    found = result(batch, "anomaly")
    assert found.sample.columns[0] == "tax"
    assert [cells(row)[0] for row in found.sample.rows] == ["0"] * 5
    assert [figure.value for figure in found.measures[0].history] == [0] * 14
    cli("show", taught.name, batch.batch_id, "--html", "page.html")
    page = (cli.folder / "page.html").read_text()
    assert "History of zeros of tax: passed in 14 of 15" in page and 'class="band"' in page


@pytest.mark.parametrize(
    ("arguments", "factor", "passes"),
    [
        ("except: [amount]", 100, True),
        ("columns: [tax]", 100, True),
        ("columns: [amount]", 100, False),
        ("min_history: 15", 100, True),
        ("sensitivity: normal", 2.3, False),
        ("sensitivity: low", 2.3, True),
        ("sensitivity: normal", 1.6, True),
        ("sensitivity: high", 1.6, False),
    ],
)
def test_arguments_change_the_verdict_and_keep_the_history(taught, arguments, factor, passes):
    contract = taught.contract(taught.table("t", f"anomaly: {{{arguments}}}"))
    rows = as_csv(spoilt(amount=lambda v: v * factor))
    assert taught.trial(contract, rows, as_of=evening(14)).audit.passed == passes


@pytest.mark.parametrize(
    ("check", "words"),
    [
        ("anomaly: {except: [nope]}", "there is no column 'nope'"),
        ("anomaly: {min_history: 0}", "min_history must be from 1"),
        ("anomaly: {learn_from: status}", "not a date or a timestamp"),
        ("anomaly: {}, group_by: [status]", "takes no group_by"),
        ("anomaly: {}, on_fail: quarantine", "no rows to quarantine"),
    ],
)
def test_bad_arguments_are_refused(taught, check, words):
    with refused("INVALID_CONTRACT", words):
        taught.apply(taught.table("t", check))


def test_with_little_history_it_says_what_it_cannot_judge(ds):
    ds.create(COLUMNS, "anomaly: {}")
    first = ds.run(as_csv(orders(0)), as_of=evening(0))
    assert statuses(first) == {"anomaly": "SKIPPED"}
    assert "0 of the 7 published batches" in result(first).message
    learn(ds, range(1, 3))
    assert "only gross accidents" in result(audit(ds, 3, orders(3, 30))).message
    assert moved(audit(ds, 3, orders(3, amount=cents))) == {("MAGNITUDE", "amount")}


def test_rejected_and_rolled_back_batches_teach_nothing(ds):
    ds.create(COLUMNS, "anomaly: {}")
    learn(ds, range(7))
    assert blockers(audit(ds, 7, orders(7, amount=cents), "bad")) == ["anomaly"]
    assert blockers(audit(ds, 8, orders(8, amount=cents))) == ["anomaly"]
    ds.publish("bad", override_reason="A mistake.")
    assert blockers(audit(ds, 8, orders(8, amount=cents))) == []
    ds.rollback("bad")
    assert blockers(audit(ds, 8, orders(8, amount=cents))) == ["anomaly"]


def test_one_override_is_enough_for_a_lasting_change(ds):
    ds.create(COLUMNS, "anomaly: {}")
    learn(ds, range(7))
    override(ds, 7, orders(7, amount=cents))
    assert moved(audit(ds, 8, orders(8, amount=cents, tax=cents))) == {("MAGNITUDE", "tax")}
    assert moved(audit(ds, 8, orders(8, amount=lambda v: v * 10**4))) == {("MAGNITUDE", "amount")}
    learn(ds, range(8, 21), lambda day: orders(day, amount=cents))
    assert moved(audit(ds, 21, orders(21))) == {("MAGNITUDE", "amount")}


def test_a_new_column_starts_its_own_history(ds):
    ds.create(COLUMNS, "anomaly: {}")
    learn(ds, range(7))
    ds.apply(ds.table("t", "anomaly: {}", columns=[{"name": "fee", "type": "int"}]))
    batch = ds.run(as_csv(orders(7, fee=lambda _: 5)), as_of=evening(7))
    assert "too little history to judge fee" in result(batch).message
    assert moved(audit(ds, 8, orders(8, fee=lambda _: 500, tax=cents))) == {("MAGNITUDE", "tax")}


def test_where_and_warn(ds):
    ds.create(COLUMNS, "anomaly: {}, where: status = 'paid', on_fail: warn")
    learn(ds, range(7))
    others = [row | ({} if row["status"] == "paid" else {"tax": 0}) for row in orders(7)]
    assert statuses(audit(ds, 7, others)) == {"anomaly": "PASSED"}
    assert statuses(audit(ds, 7, orders(7, tax=lambda _: 0))) == {"anomaly": "WARNED"}


def test_an_upsert_takes_deltas_of_any_size(ds):
    ds.create(COLUMNS + ", PRIMARY KEY (id)", "anomaly: {}", mode="upsert", key=["id"])
    for day, rows in enumerate([300, 2, 1, 40, 3, 1, 90, 5, 1, 2000, 2]):
        ds.run(as_csv(orders(day, rows)), as_of=evening(day))
    assert moved(audit(ds, 11, orders(11, 8, amount=cents))) == {("MAGNITUDE", "amount")}


def test_old_files_load_without_their_as_of(ds):
    ds.create(COLUMNS, "anomaly: {}")
    for day in [*range(9), 11, 12]:
        ds.run(as_csv(orders(day)))
    assert ("AGE", "day") in moved(ds.check(as_csv(orders(13, day=lambda _: "1970-01-01"))))


def serve(ds, served):
    columns = [[str(row[name]) for row in served] for name in served[0]]
    types = ", ".join(f"%s::{column.split()[1]}[]" for column in COLUMNS.split(", "))
    ds.sql(f"INSERT INTO t SELECT * FROM unnest({types})", columns)


@pytest.mark.parametrize("pattern", ["wap", "signal"])
def test_served_rows_stand_in_for_history(ds, pattern):
    ds.create(COLUMNS, "anomaly: {learn_from: day}", dataset={"pattern": pattern})
    serve(ds, [row for day in range(21) for row in orders(day, 30 if day % 7 > 4 else 150)])

    def send(day, rows):
        if pattern == "wap":
            return audit(ds, day, rows)
        batch = ds.load(as_csv(rows), f"b{len(rows)}", as_of=evening(day)).batch
        ds.rollback(batch.batch_id)
        return batch

    assert moved(send(21, orders(21, 151, amount=cents))) == {("MAGNITUDE", "amount")}
    assert "150 on the last 3 Mondays" in result(send(21, orders(21, 30))).message
    good = send(21, orders(21, 150))
    assert blockers(good) == [] and "21 served days" in result(good).message


def test_a_wrong_date_neither_passes_nor_hides_the_served_days(ds):
    ds.create(COLUMNS, "anomaly: {learn_from: day}")
    serve(ds, [row for day in range(21) for row in orders(day)])
    for date in ("2062-01-29", "2024-01-09"):
        assert ("AGE", "day") in moved(audit(ds, 21, orders(21, day=lambda _, date=date: date)))
    override(ds, 21, orders(21, day=lambda _: "1970-01-01"))
    assert moved(audit(ds, 22, orders(22, amount=cents))) == {("MAGNITUDE", "amount")}
    assert "21 served days" in result(audit(ds, 22, orders(22))).message


def test_under_signal_a_rejected_day_teaches_nothing_and_a_resent_one_is_found(ds):
    ds.create(COLUMNS, "anomaly: {learn_from: day}", dataset={"pattern": "signal"})
    serve(ds, [row for day in range(10) for row in orders(day)])

    def send(name, day, rows):
        return moved(ds.load(as_csv(rows), name, as_of=evening(day)).batch)

    assert send("again", 10, orders(9)) == {("RESENT_ROWS", "")}
    ds.rollback("again")
    for day in (10, 11):
        assert send(f"b{day}", day, orders(day, amount=cents)) == {("MAGNITUDE", "amount")}
    assert send("good", 12, orders(12)) == set()


def test_an_overridden_accident_is_forgotten_after_two_weeks(ds):
    def spoil(day):
        return orders(day, amount=cents, customer=lambda _: None) * 2

    ds.create(COLUMNS, "anomaly: {}")
    learn(ds, range(7))
    override(ds, 7, spoil(7))
    learn(ds, range(8, 22))
    assert moved(audit(ds, 28, spoil(28))) >= {
        ("MAGNITUDE", "amount"),
        ("NULLS", "customer"),
        ("REPEATED_ROWS", ""),
    }
    assert "would pass" in result(audit(ds, 28, orders(28, amount=cents))).message


def test_a_renamed_column_keeps_its_history(ds):
    ds.create(COLUMNS, "anomaly: {}")
    learn(ds, range(3))
    ds.sql("ALTER TABLE t RENAME amount TO total")
    ds.apply(ds.table("t", "anomaly: {}", columns=[{"name": "total", "from": ["amount"]}]))
    assert moved(audit(ds, 3, orders(3, amount=cents))) == {("MAGNITUDE", "total")}


def test_labels_of_the_calendar_turn_with_it(ds):
    def labelled(number, **wrong):
        day = evening(number).date()
        labels = {
            "period": f"{day:%Y-%m}",
            "mon": f"{day:%B}",
            "q": f"Q{(day.month + 2) // 3}",
            "week": f"{day:%G-W%V}",
            "month_start": day.replace(day=1),
        }
        return [row | labels | wrong for row in orders(number, 30)]

    columns = ", period text, mon text, q text, week text, month_start date"
    ds.create(COLUMNS + columns, "anomaly: {}")
    learn(ds, range(75, 84), labelled)  # up to Sunday, 31 March
    for name, value in {"period": "2024-09", "mon": "APRIL", "month_start": "2024-06-01"}.items():
        batch = audit(ds, 84, labelled(84, **{name: value}))
        assert {column for _, column in moved(batch)} == {name}
    learn(ds, range(84, 86), labelled)


def test_a_small_or_old_delta_is_no_accident(ds):
    def delta(day, rows, sent, **changes):
        return orders(day, rows, changed=lambda _: evening(sent), **changes)

    columns = COLUMNS + ", changed timestamptz, PRIMARY KEY (id)"
    ds.create(columns, "anomaly: {}", mode="upsert", key=["id"], newer_by="changed")
    names = {"customer": lambda v: v + "x" * (int(v[-1]) % 8)}
    learn(ds, range(7), lambda day: delta(day, 100, day, **names))
    assert moved(audit(ds, 7, delta(0, 1, 0, customer=lambda _: "Customer 1234"))) == set()
    assert moved(audit(ds, 7, delta(0, 30, 7, **names))) == set()
    assert moved(audit(ds, 7, delta(0, 30, 0, **names))) == {("NEWEST_AGE", "changed")}


def test_it_says_when_the_history_has_a_later_as_of(ds):
    ds.create(COLUMNS, "anomaly: {}")
    learn(ds, [5])
    assert "later as_of do not count" in result(audit(ds, 1, orders(1))).message
    assert "as_of" not in result(audit(ds, 6, orders(6))).message


def test_a_large_batch_is_judged_by_a_sample(ds):
    ds.create("n int", "anomaly: {min_history: 1}")
    ds.run("n\n" + "".join(f"{n}\n" for n in range(10**6, 10**6 + 40_000)))
    batch = ds.check("n\n" + "".join(f"{n}\n" for n in range(10**6 - 20_000, 10**6)) * 2)
    assert moved(batch) == {("REPEATED_ROWS", "")}
    assert result(batch, "anomaly").measures[0].observed == pytest.approx(1, abs=0.1)
    assert result(batch, "anomaly").rows_checked == 40_000


def test_every_type_and_odd_value_can_be_measured(ds):
    ds.sql("CREATE TYPE pair AS (a int, b int); CREATE TYPE mood AS ENUM ('ok')")
    odd = {
        "float8": "-Infinity",
        "numeric": "1e400",
        "real": "1e-45",
        "timestamptz": "infinity",
        "date": "0044-03-15",
        "char(3)": "a",
        "text": "é" * 100,
        "json": "{}",
        "int[]": "{1}",
        "bytea": "\\x00",
        "point": '"(1,2)"',
        "pair": '"(,)"',
        "mood": "ok",
        "bool": "true",
        "interval": "1 day",
    }
    names = [f"c{i}" for i in range(len(odd))]
    columns = ", ".join(f"{name} {type_}" for name, type_ in zip(names, odd, strict=True))
    ds.create(columns, "anomaly: {min_history: 1}", allow_repeats=True)
    rows = ",".join(names) + "\n" + (",".join(odd.values()) + "\n") * 20
    ds.run(rows)
    assert statuses(ds.run(rows)) == {"anomaly": "PASSED"}
    nulls = ds.check(",".join(names) + "\n" + ("1" + "," * (len(odd) - 1) + "\n") * 20)
    assert {("NULLS", name) for name in names[1:]} <= moved(nulls)


def test_one_large_order_is_no_accident(ds):
    def make(day, group=0):
        rows = orders(day, 40)
        rows = [
            row | {f"n{n}": Random(f"{row}{n}").randrange(10, 99) for n in range(4)} for row in rows
        ]
        return [rows[0] | {"id": row["id"]} for row in rows[:group]] + rows[group:]

    ds.create(COLUMNS + ", n0 int, n1 int, n2 int, n3 int", "anomaly: {}")
    learn(ds, range(7), make)
    assert blockers(audit(ds, 7, make(7, group=30))) == []
    stuck = [row | {"n0": 50} for row in make(7)[:30]] + make(7)[30:]
    assert moved(audit(ds, 7, stuck)) == {("COMMONEST", "n0")}


def test_a_trial_learns_from_a_table_that_lacks_a_column(ds):
    ds.create(COLUMNS)
    learn(ds, range(7))
    table = ds.table("t", "anomaly: {learn_from: day}", columns=[{"name": "fee", "type": "int"}])
    rows = as_csv(orders(7, amount=cents, fee=lambda _: 5))
    assert moved(ds.trial(ds.contract(table), rows, as_of=evening(7))) == {("MAGNITUDE", "amount")}


def test_the_console_charts_a_measure_and_a_reader_sees_no_value(database, tmp_path):
    with Team(database, tmp_path) as team:
        ds = team.dataset()
        ds.create(COLUMNS, "anomaly: {min_history: 1}")
        learn(ds, range(1))
        audit(ds, 1, orders(1, tax=lambda _: 4711), "b")
        reviewer, reader = (
            team.visitor(role).get("/batch", dataset=ds.name, id="b").body
            for role in ("reviewer", "reader")
        )
        assert "History of magnitude of tax" in reviewer and "4711" in reviewer
        assert "magnitude of tax" in reader and "History of magnitude" not in reader
        assert "4711" not in reader and "4,71" not in reader
