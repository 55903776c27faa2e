"""A dataset's whole life: any step that a user can take, in any order, judged after each.

- `contracts`, `sources`, `edits`: the generator.
- `ledger`, `overrides`: who wrote each served row, and what a publication, a rollback or an
  override may therefore do.
- `site`: the calls to the gate, and the SQL of someone who edits by hand.
- `referee`: takes one step, and holds its outcome against the judge's.
- `game`: chooses the steps.
"""
