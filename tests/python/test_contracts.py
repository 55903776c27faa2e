"""Trying, applying and dropping contracts, through the client."""

from datetime import UTC, datetime

import pytest
import wapgate

ID = [{"name": "id", "type": "int"}]


def test_a_contract_is_tried_on_data_a_batch_or_the_served_rows(ds, gate):
    ds.create("id int")
    gate.run(ds.name, [{"id": 0}])
    gate.stage(ds.name, "b", [{"id": 1}])
    contract = ds.contract(ds.table("t", "name: positive, range: {column: id, min: 1}"))
    as_of = datetime(2024, 1, 2, tzinfo=UTC)
    tried = gate.check_contract(contract, [{"id": 2}], as_of=as_of)
    assert (tried.state, tried.batch.as_of.ToDatetime(UTC)) == ("PASSED", as_of)
    assert gate.check_contract(contract, batch_id="b").state == "PASSED"
    with pytest.raises(wapgate.Rejected, match="positive"):
        gate.check_contract(contract, served=True)
    with pytest.raises(ValueError, match="one of"):
        gate.check_contract(contract)
    assert gate.get_contract(ds.name).version == 1


def test_several_are_applied_together_and_one_is_dropped(ds, gate, tmp_path):
    first, second = ds.contract(ds.table("t", columns=ID)), tmp_path / "second.yaml"
    second.write_text("dataset: nothing")
    with pytest.raises(wapgate.GateError, match=r"second\.yaml: line 1"):
        gate.apply_contracts([first, second])
    second.write_text(ds.contract(ds.table("u", columns=ID), dataset=ds.name + "u"))
    assert [each.stored.version for each in gate.apply_contracts([first, second])] == [1, 1]
    ds.stage("id\n7\n8\n")
    assert gate.erase(ds.name, "id", 7).staged_rows == 1
    assert gate.drop_dataset(ds.name).stored.dropped
