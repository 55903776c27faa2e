"""One JSON object a line."""

import pytest

from harness import blockers, lines, pb, result

JSON = {"format": pb.DATA_FORMAT_JSON_LINES}


@pytest.mark.parametrize(
    ("sql_type", "literal", "value"),
    [
        ("bigint", "9007199254740993", "9007199254740993"),
        ("numeric", "0.10000000000000000000001", "0.10000000000000000000001"),
        ("numeric", "123456789012345678901234567890", "123456789012345678901234567890"),
        ("int", '"42"', "42"),
        ("int", "null", None),
        ("bool", "true", "true"),
        ("text", '""', ""),
        ("text", r'"a\n\"\u00e9\ud83d\ude00\\"', 'a\n"é😀\\'),
        ("timestamptz", '"2024-01-02T03:04:05+01:00"', "2024-01-02 02:04:05+00"),
        ("jsonb", '{"a": [1.10, null]}', '{"a": [1.10, null]}'),
        ("int[]", "[1, null, 3]", "{1,NULL,3}"),
        ("text[]", '["a,b", "NULL"]', '{"a,b","NULL"}'),
    ],
)
def test_a_value_arrives_exactly(ds, sql_type, literal, value):
    ds.create(f"id int, v {sql_type}")
    ds.run(f'{{"id": 1, "v": {literal}}}', **JSON)
    assert ds.db.value("SELECT v::text FROM t") == value


def test_keys_match_by_name_whatever_the_chunks_and_line_ends(ds):
    ds.create("id int, v text")
    data = '\ufeff{"id": 1, "v": "é"}\r\n\n{"V": "b", "ID": 2}\n'.encode()
    ds.run([data[at : at + 1] for at in range(len(data))], **JSON)
    assert ds.rows() == [(1, "é"), (2, "b")]


def test_a_json_number_ignores_the_formats_marks(ds):
    ds.create("v numeric", format={"decimal": ",", "thousands": "."})
    ds.run('{"v": 1.234}', **JSON)
    assert ds.db.value("SELECT v::text FROM t") == "1.234"


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ('{"id": 2, "v": ', ""),
        ("[2]", ""),
        ('{"id": 2, "v": "a"}, {"id": 3, "v": "b"}', ""),
        ('{"id": 2.5, "v": "a"}', "2.5"),
        ('{"id": 2, "v": "abcd"}', "abcd"),
        ('{"id": 2, "v": "a", "zip": 1}', "zip"),
        ('{"id": 2, "id": 3, "v": "a"}', "id"),
        (r'{"id": 2, "v": "\u0000"}', ""),
    ],
)
def test_a_line_that_does_not_fit_is_refused_by_number(ds, line, word):
    ds.create("id int, v varchar(3)")
    batch = ds.check(lines('{"id": 1, "v": "a"}', line), **JSON)
    assert blockers(batch) == ["input"]
    assert "line 2" in result(batch).message
    assert word in result(batch).message
