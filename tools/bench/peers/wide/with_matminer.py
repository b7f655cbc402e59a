"""pymatgen with matminer, in one process: more only slow it down."""

import pandas as pd
from matminer.featurizers.composition import ElementFraction, ElementProperty
from order import Trial, write_csv
from pymatgen.core import Composition

# The same work as matgpr's 60: six statistics of ten properties.
PROPERTIES = "Number AtomicWeight Electronegativity AtomicRadius Row Column NsValence NpValence NdValence NfValence"
STATISTICS = "minimum maximum range mean avg_dev std_dev"
FEATURIZERS = dict(
    statistics=ElementProperty("magpie", PROPERTIES.split(), STATISTICS.split()),
    magpie=ElementProperty.from_preset("magpie"),
    fractions=ElementFraction(),
)


def featurizer(name):
    own = FEATURIZERS[name]
    own.set_n_jobs(1)

    def featurize(formulas):
        rows = own.featurize_many([Composition(formula) for formula in formulas], pbar=False)
        return pd.DataFrame(rows, columns=own.feature_labels())

    return featurize


def featurize_task(order):
    formulas, featurize = order.table().formula, featurizer(order.options["formula"])
    return Trial(lambda: featurize(formulas), write_csv)


TASKS = dict(featurize=featurize_task)
