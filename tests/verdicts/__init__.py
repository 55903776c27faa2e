"""Tests the gate's verdicts on generated datasets against a judge in plain Python.

- `model`, `snippets`: contracts and batches as data, and pieces of SQL with what each means.
- `contracts`, `batches`, `feed_batches`: the generator.
- `row_checks`, `measures`, `modes`, `feeds`, `rules`, `judge`: the judge, which follows the manual
  and runs no SQL.
- `driver`, `findings`: the calls to the gate, and the ways in which it can differ from the judge.
- `life`: the same judge over a whole life, with overrides, rollbacks, renames and edits by hand.
- `postgres`: all that only PostgreSQL understands.
- `iceberg`, `portable`: the lake as a back end, and the generator's part that both back ends take.
- `conflicts`: when a lake must refuse a batch that others have overtaken.
- `long_run`: what `scripts/test verdicts` does in each of its processes.
"""
