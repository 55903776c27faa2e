"""`wapgate import odcs` prints contracts that give the standard's verdicts."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from harness import lines
from harness.api import pb
from harness.report import blockers, statuses

JSON = {"format": pb.DATA_FORMAT_JSON_LINES}

SHOP = r"""
  - name: customers
    id: people
    properties:
      - {name: id, id: person, logicalType: integer, primaryKey: true}
  - name: orders
    physicalName: Order Lines
    relationships:
      - {from: [orders.payer], to: [schema/people/properties/person]}
    quality:
      - {id: pairs, metric: duplicateValues, mustBe: 0, arguments: {properties: [payer, slot]}}
    properties:
      - {name: id, logicalType: integer, primaryKey: true}
      - {name: buyer, logicalType: integer, required: true, relationships: [{to: customers.id}]}
      - {name: payer, logicalType: integer}
      - {name: slot, logicalType: integer, logicalTypeOptions: {format: u8}}
      - name: code
        logicalType: string
        unique: true
        logicalTypeOptions: {minLength: 3, maxLength: 4, pattern: '^A\d+\b'}
      - name: amount
        logicalType: number
        physicalType: double
        logicalTypeOptions: {exclusiveMinimum: 0, maximum: 10, multipleOf: 0.1}
      - {name: units, logicalType: integer, physicalType: numeric}
      - name: due
        logicalType: timestamp
        logicalTypeOptions: {minimum: "2024-01-01 00:00", defaultTimezone: Asia/Tokyo}
      - name: tags
        logicalType: array
        items: {logicalType: string}
        logicalTypeOptions: {minItems: 1, maxItems: 2, uniqueItems: true}
      - name: extra
        logicalType: object
        logicalTypeOptions: {required: ["it's"], maxProperties: 2}
      - name: status
        logicalType: string
        quality:
          - {metric: invalidValues, mustBe: 0, arguments: {validValues: [new, "null"]}}
      - name: unit
        logicalType: string
        quality: [{rule: validValues, validValues: [kg]}]
      - name: note
        logicalType: string
        quality:
          - {metric: missingValues, mustBe: 0, arguments: {missingValues: [null, "", N/A]}}
          - {id: lower, metric: invalidValues, mustBe: 0, arguments: {pattern: '^[^A-Z]*$|/'}}
"""

GOOD_ORDER = {
    "id": 1,
    "buyer": 7,
    "payer": 7,
    "slot": 255,
    "code": "A1é",
    "amount": 0.3,
    "units": 2,
    "due": "2024-01-01 00:00",
    "tags": ["a", "b"],
    "extra": {"it's": 1},
    "status": "null",
    "unit": "kg",
    "note": "fine",
}

BAD_ORDERS = {
    "unique_id": {"id": 1},
    "not_null_id": {"id": None},
    "not_null_buyer": {"buyer": None},
    "relationships_buyer": {"buyer": 8},
    "relationships_payer": {"payer": 8},
    "pairs": {"payer": 7, "slot": 255},
    "format_slot": {"slot": 256},
    "unique_code": {"code": "A1é"},
    "minLength_code": {"code": "A1"},
    "maxLength_code": {"code": "A1234"},
    "pattern_code": {"code": "A\u0661\u0662"},
    "exclusiveMinimum_amount": {"amount": 0},
    "maximum_amount": {"amount": 10.1},
    "multipleOf_amount": {"amount": 0.30000000000000004},
    "logicalType_units": {"units": 1.5},
    "minimum_due": {"due": "2023-12-31T14:59:59Z"},
    "minItems_tags": {"tags": []},
    "maxItems_tags": {"tags": ["a", "b", "c"]},
    "uniqueItems_tags": {"tags": ["a", "a"]},
    "logicalType_extra": {"extra": [1]},
    "required_extra": {"extra": {"its": 1}},
    "maxProperties_extra": {"extra": {"it's": 1, "b": 2, "c": 3}},
    "invalidValues_status": {"status": "old"},
    "validValues_unit": {"unit": "lb"},
    "missingValues_note": {"note": None},
    "lower": {"note": "Loud"},
}


def contract(ds, objects):
    return (
        "apiVersion: v3.1.0\nkind: DataContract\n"
        f"servers: [{{type: postgres, schema: {ds.schema}}}]\nschema:{objects}"
    )


@pytest.fixture
def adopt(ds, cli):
    """Imports a contract with these objects, and applies the draft as it is."""

    def apply(objects):
        source = cli.file("in.yaml", contract(ds, objects))
        draft = cli("import", "odcs", source, "--dataset", ds.name).stdout
        cli("apply", cli.file("out.yaml", draft))

    return apply


def json_lines(*rows):
    return lines(*map(json.dumps, rows))


def test_each_rule_rejects_its_own_bad_row(ds, adopt):
    adopt(SHOP)
    plain = dict.fromkeys(GOOD_ORDER) | {"buyer": 7, "note": "fine"}
    good = json_lines(GOOD_ORDER, plain | {"id": 2})
    ds.run({"customers": json_lines({"id": 7}), "orders": good}, **JSON)

    bad = [plain | {"id": n} | change for n, change in enumerate(BAD_ORDERS.values(), 10)]
    batch = ds.check({"customers": json_lines({"id": 9}), "orders": json_lines(*bad)}, **JSON)
    failures = {check.name: check.failures for check in batch.audit.results if check.failures}
    # The row with no id also breaks the primary key of the table that apply created.
    assert failures == dict.fromkeys([*BAD_ORDERS, "constraints"], 1)


def test_counts_are_of_the_whole_table_and_exact_at_their_bounds(ds, adopt):
    adopt("""
  - name: t
    quality:
      - {id: rows, metric: rowCount, mustBeBetween: [3, 8]}
      - {id: not_five, metric: rowCount, mustNotBe: 5}
      - {id: outside, metric: rowCount, mustNotBeBetween: [4, 8]}
    properties:
      - {name: id, logicalType: integer}
      - name: v
        logicalType: integer
        quality:
          - {id: under_two, metric: nullValues, mustBeLessThan: 2}
          - {id: one, metric: nullValues, mustBe: 1}
          - {id: to_quarter, metric: nullValues, mustBeLessOrEqualTo: 25, unit: percent}
          - {id: under_40, metric: nullValues, mustBeLessThan: 40, unit: percent}
          - {id: warns, metric: nullValues, mustBe: 0, severity: warning}
          - id: mostly_1
            metric: invalidValues
            arguments: {validValues: [1]}
            mustBeLessOrEqualTo: 25
            unit: percent
""")
    assert blockers(ds.check("id,v\n1,1\n2,1\n3,\n")) == ["to_quarter", "rows"]
    first = ds.run("id,v\n1,1\n2,1\n3,2\n4,\n")
    assert statuses(ds.get(first.batch_id))["warns"] == "WARNED"
    failed = ["under_two", "one", "to_quarter", "under_40", "not_five", "outside"]
    assert blockers(ds.check("id,v\n5,\n")) == failed
    assert blockers(ds.check("id,v\n5,1\n6,1\n7,1\n8,2\n")) == ["rows"]
    assert blockers(ds.check("id,v\n5,1\n6,1\n7,2\n8,2\n")) == ["mostly_1", "rows"]


def test_queries_read_the_tables_as_they_would_be(ds, adopt):
    adopt(f"""
  - name: Caps
    properties: [{{name: Most, logicalType: integer}}]
  - name: t
    properties:
      - name: v
        logicalType: integer
        quality:
          - {{id: new, type: sql, mustBeLessThan: 10,
              query: "SELECT sum({{property}}) FROM {{object}}; -- all"}}
          - {{id: old, type: sql, mustBeLessThan: 10,
              query: 'SELECT sum("${{column}}") FROM ${{table}}'}}
          - {{id: named, type: sql, mustBe: true,
              query: "SELECT sum(t.v) < (SELECT max(Most) FROM Caps) FROM {ds.schema}.t"}}
          - {{id: none, type: sql, mustNotBe: 0, query: SELECT max(v) FROM t WHERE v < 6}}
""")
    assert blockers(ds.check({"caps": "Most\n10\n", "t": "v\n6\n"})) == ["none"]
    ds.run({"caps": "Most\n10\n", "t": "v\n5\n"})
    assert blockers(ds.check({"caps": "Most\n1\n", "t": "v\n4\n"})) == []
    assert blockers(ds.check({"caps": "Most\n1\n", "t": "v\n2\n3\n"})) == ["new", "old", "named"]


def test_a_query_that_gives_no_number_meets_no_bound(ds, adopt):
    adopt("""
  - name: t
    properties: [{name: v, logicalType: number}]
    quality: [{id: mean, type: sql, mustBeGreaterThan: 0, query: "SELECT avg(v) FROM {object}"}]
""")
    assert [blockers(ds.check(lines("v", v))) for v in (1, "NaN")] == [[], ["mean"]]


def test_latency_is_the_age_of_the_tables_newest_value(ds, adopt):
    adopt("""
  - {name: t, properties: [{name: at, logicalType: timestamp}]}
slaDefaultElement: t.at
slaProperties: [{property: latency, value: 1.5, unit: hours}]
""")
    now = datetime.now(UTC)
    late = lines("at", now - timedelta(minutes=95))
    assert blockers(ds.check(late)) == ["latency_at"]
    ds.run(lines("at", now - timedelta(minutes=85)))
    assert blockers(ds.check(late)) == []


def test_names_and_values_stay_text(ds, adopt):
    odd = "a\"b'\\ {{ served }}: #\n--"
    missing = {"metric": "missingValues", "arguments": {"missingValues": [odd]}}
    quality = [
        missing | {"id": "row", "mustBe": 0},
        missing | {"id": "count", "mustNotBe": 1},
        {"id": odd, "type": "sql", "query": "SELECT count({property}) FROM {object}", "mustBe": 1},
    ]
    column = {"name": odd, "description": odd, "logicalType": "string", "quality": quality}
    adopt(" " + json.dumps([{"name": odd, "properties": [column]}]))
    assert blockers(ds.check(json_lines({odd: "plain"}), **JSON)) == []
    bad = json_lines({odd: odd}, {odd: "plain"})
    assert blockers(ds.check(bad, **JSON)) == ["row", "count", odd]


def test_what_is_left_out_is_listed_and_bad_input_is_refused(ds, cli):
    text = contract(ds, "\n- name: t\n  properties:\n  - name: c\n    logicalType: date\n")
    done = cli("import", "odcs", "-", stdin=f"{text}  quality: [type: text]".encode(), code=1)
    assert "line 9: the rule text of t: it is prose" in done.stderr
    assert "{name: c, type: date, optional: true}" in done.stdout

    done = cli("import", "odcs", cli.file("bad.yaml", text + "    required: 1"), code=2)
    assert "bad.yaml: line 9: required must be true or false" in done.stderr
    assert done.stdout == ""
