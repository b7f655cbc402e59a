"""Writes the file that is named, in the format of its ending, from the CSV file of the same name."""

import sys
from pathlib import Path

import pandas as pd

path = Path(sys.argv[1])
table = pd.read_csv(path.with_suffix(".csv"))
{
    ".xlsx": lambda: table.to_excel(path, index=False),
    ".json": lambda: table.to_json(path, orient="records"),
    ".parquet": lambda: table.to_parquet(path),
}[path.suffix]()
