"""Appends a CSV file to an Iceberg table, on the branch that `wapgate exec` has opened.

    wapgate exec trips -- python write_trips.py city.trips 2025-03-10.csv

README.md says how to start the lake and the gate.
"""

import os
import sys

from pyarrow import csv
from pyiceberg.catalog import load_catalog

target, path = sys.argv[1:]
table = load_catalog("local").load_table(target)
rows = csv.read_csv(
    path, convert_options=csv.ConvertOptions(column_types=table.schema().as_arrow())
)
table.append(rows, branch=os.environ["WAPGATE_BRANCH"])
