"""Tests the gate on a real lake: the S3 store, catalog and Trino that scripts/lake starts.

- `programs`: the catalog and Trino, reached without the gate.
- `dataset`: the harness's dataset, with PyIceberg as its writer.
- `proxy`, `proxied`: what stands between the gate and those programs, to cut or alter their talk.
"""
