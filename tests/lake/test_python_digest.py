"""The digest by which the Python client knows a repeat goes by values alone."""

from datetime import date
from decimal import Decimal

import pyarrow as pa
import pytest
from wapgate._lake.digest import digest_of


@pytest.mark.parametrize(
    ("kind", "one", "other"),
    [
        (pa.bool_(), True, False),
        (pa.date32(), date(2025, 3, 10), date(2025, 3, 11)),
        (pa.decimal128(9, 2), Decimal("1.10"), Decimal("1.11")),
        (pa.large_string(), "", "é"),
        (pa.uuid(), b"a" * 16, b"b" * 16),
        (pa.large_list(pa.large_string()), [], ["a", None]),
        (pa.map_(pa.large_string(), pa.int32()), [("a", 1)], [("a", None)]),
        (pa.struct({"a": pa.int32()}), {"a": None}, {"a": 1}),
    ],
    ids=str,
)
def test_equal_rows_and_no_others_have_one_digest(kind, one, other):
    def digest(*chunks):
        return digest_of({"t": pa.table({"v": pa.chunked_array(chunks, kind)})})

    values = pa.array([other, one, None, other], kind)
    assert digest(values[1:]) == digest(values[1:2], values[2:]) == digest([one, None, other])
    orders = [[one, None, other], [other, None, one], [None, one, other], [one, None, one], [one]]
    assert len({digest(pa.array(each, kind)) for each in orders}) == len(orders)
