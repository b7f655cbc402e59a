"""The shap package on scikit-learn's GP."""

import numpy as np
from order import Trial, write_csv
from with_sklearn import on_new_rows

BACKGROUND_ROWS = 40


def tasks_of(explain):
    def shap(order):
        model, _, encode, table = on_new_rows(order)
        background, rows = (np.ascontiguousarray(x) for x in (model.X_train_[:BACKGROUND_ROWS], encode(table)))
        return Trial(lambda: explain(model.predict, background, rows).values, write_csv, np.ravel)

    # Numba compiles on the first call. Every script pays for that, as it does for its imports.
    explain(lambda x: x.sum(1), np.eye(4)[:3], np.ones((2, 4)))
    return dict(shap=shap)
