"""Times pymatgen with matminer on a JSON list of formulas. The argument names the fingerprint."""

import json
import os
import sys
import warnings

import pandas as pd
from matminer.featurizers.composition import ElementProperty
from pymatgen.core import Composition
from timing import timed

warnings.simplefilter("ignore")
formulas = json.load(sys.stdin)

if sys.argv[1] == "magpie":
    featurizer = ElementProperty.from_preset("magpie")
else:
    # The same work as our 60: six statistics of ten properties.
    properties = "Number AtomicWeight Electronegativity AtomicRadius Row Column NsValence NpValence NdValence NfValence"
    statistics = "minimum maximum range mean avg_dev std_dev"
    featurizer = ElementProperty("magpie", properties.split(), statistics.split())


def job():
    rows = featurizer.featurize_many([Composition(formula) for formula in formulas], pbar=False)
    return pd.DataFrame(rows, columns=featurizer.feature_labels())


results = []
for processes in sorted({1, int(os.environ["OMP_NUM_THREADS"])}):
    featurizer.set_n_jobs(processes)
    results.append({"name": f"pymatgen and matminer, n_jobs={processes}", "seconds": timed(job)[0]})
print(json.dumps(results))
