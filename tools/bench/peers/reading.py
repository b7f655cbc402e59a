"""Writes a table of measurements to the path given, in the format of its ending, and times pandas reading it."""

import json
import sys

import numpy as np
import pandas as pd
from timing import timed

job, path, rows = sys.argv[1], sys.argv[2], int(sys.argv[3])
random = np.random.default_rng(0)

if job == "write":
    bits = pd.DataFrame((random.random((rows, 1024)) < 0.05).astype(np.uint8))
    peers = {"pandas": lambda: bits.to_csv(index=False)}
else:
    table = pd.DataFrame(
        {
            "formula": [f"Fe{x:.2f}Ni{1 - x:.2f}" for x in random.random(rows)],
            "process": random.choice(["cast", "annealed", "rolled, then aged"], rows),
            **{f"n{k}": random.integers(0, 1500, rows) for k in range(4)},
            **{f"x{k}": random.lognormal(size=rows).round(4) for k in range(12)},
            **{f"y{k}": np.where(random.random(rows) < 0.1, np.nan, random.normal(size=rows)) for k in range(2)},
        }
    )
    write, read = {
        "csv": (lambda: table.to_csv(path, index=False), pd.read_csv),
        "xlsx": (lambda: table.to_excel(path, index=False), pd.read_excel),
        "json": (lambda: table.to_json(path, orient="records"), pd.read_json),
        "parquet": (lambda: table.to_parquet(path), pd.read_parquet),
    }[job]
    write()
    peers = {"pandas": lambda: read(path)}

print(json.dumps([dict(name=name, seconds=timed(run)[0]) for name, run in peers.items()]))
