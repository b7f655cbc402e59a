"""pandas, with its own parser of CSV or Arrow's, whichever is faster."""

from io import BytesIO

import pandas as pd
from order import Trial

READERS = dict(csv=pd.read_csv, xlsx=pd.read_excel, json=pd.read_json, parquet=pd.read_parquet)


def read(order):
    ending = order.options["format"]
    content = (order.folder / f"train.{ending}").read_bytes()
    by_arrow = [lambda: pd.read_csv(BytesIO(content), engine="pyarrow")] if ending == "csv" else []
    return Trial(lambda: READERS[ending](BytesIO(content)), alternatives=by_arrow)


def write(order):
    table = order.table()
    return Trial(lambda: table.to_csv(index=False))


def inspect(order):
    table = order.table()
    return Trial(lambda: (table.describe(include="all"), table.isna().sum(), table.nunique(), table.duplicated()))


TASKS = dict(read=read, write=write, inspect=inspect)
