"""An order as `job.ts` describes it, and what a peer makes of one."""

import json
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

# Columns that say something of a measurement, and are no inputs.
NOT_INPUTS = r"y\d*|error|level"


@dataclass
class Trial:
    run: Callable
    # What a script would then write to a path.
    write: Callable = lambda outcome, path: None
    # The estimates of the order's truth, or the RMSE itself.
    score: Callable | None = None
    # Other settings of the same call. The fastest counts.
    alternatives: Sequence[Callable] = ()
    # Seconds spent on choosing a setting, which a script would not spend.
    tuning: float = 0


def write_csv(table, path):
    pd.DataFrame(table).to_csv(path, index=False)


class Order:
    def __init__(self, fields):
        self.truth = None
        self.__dict__.update(fields, folder=Path(fields["folder"]))
        self.clock = time.process_time if self.byCpuTime else time.perf_counter

    def table(self, part="train"):
        return pd.read_csv(self.folder / f"{part}.csv")

    def part(self, name):
        """The kind of the model's kernel, mean or noise."""
        own = self.model.get(name, {})
        return (own[0] if isinstance(own, list) else own).get("kind")

    def learned(self, target="y"):
        """The length scales, variance, noise variance and mean that matgpr found."""
        found = json.loads((self.folder / "learned.json").read_text())[target]
        lengths = np.array([value for name, value in found.items() if "lengthscale" in name])
        (variance,) = [value for name, value in found.items() if name.endswith("variance")]
        return lengths, variance, found["noise.std"] ** 2, found["mean.constant"]

    def score(self, estimates):
        if np.ndim(estimates) == 0:
            return float(estimates)
        return self.truth and rmse(np.ravel(estimates)[: len(self.truth)], self.truth)


def rmse(estimates, truth):
    return float(np.sqrt(np.mean((np.asarray(estimates) - np.asarray(truth)) ** 2)))


def encoder(train):
    """A function from a table to its inputs as an array: materials featurized, and labels as indicators."""
    if "formula" in train:
        from with_matminer import featurizer

        magpie = featurizer("magpie")
        return lambda table: magpie(table.formula).to_numpy(float)
    if "smiles" in train:
        from with_rdkit import featurize

        return lambda table: featurize(table.smiles, "smiles", "morgan")[0].astype(float)
    names = train.columns[~train.columns.str.fullmatch(NOT_INPUTS)]
    if not (train.dtypes[names] == object).any():
        return lambda table: table[names].to_numpy(float)
    columns = pd.get_dummies(train[names]).columns
    return lambda table: pd.get_dummies(table[names]).reindex(columns=columns, fill_value=0).to_numpy(float)


def scaler(values):
    """The centre and the scale of each column."""
    scale = values.std(0)
    return values.mean(0), np.where(scale > 0, scale, 1)
