"""SHAP by the shap package on scikit-learn's GP, with the fewest evaluations that it allows; and PCA."""

import json
import sys

import numpy as np
from sklearn.decomposition import PCA
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import Matern
from timing import timed


def explain(job):
    import shap

    x, rows, background = (np.array(job[name]) for name in ("x", "rows", "background"))
    learned = job["parameters"]
    lengths = [value for name, value in learned.items() if "lengthscale" in name]
    (variance,) = [value for name, value in learned.items() if name.endswith("variance")]
    model = GaussianProcessRegressor(variance * Matern(lengths, nu=2.5), alpha=learned["noise.std"] ** 2, optimizer=None)
    model.fit(x, np.array(job["y"]) - learned["mean.constant"])

    def run():
        explainer = shap.PermutationExplainer(model.predict, background, seed=0)
        return explainer(rows, max_evals=2 * x.shape[1] + 1, silent=True).values

    run()  # Numba compiles on the first call.
    seconds, values = timed(run)
    return dict(name="shap", seconds=seconds, values=values.ravel().tolist())


def pca(ones):
    """The two solvers that are exact to rounding, as matgpr is."""
    bits = np.zeros((len(ones), 1024))
    for row, places in zip(bits, ones):
        row[places] = 1
    return [
        dict(name=f"scikit-learn ({solver})", seconds=timed(lambda: PCA(10, svd_solver=solver).fit_transform(bits))[0])
        for solver in ("covariance_eigh", "arpack")
    ]


print(json.dumps(dict(shap=explain, pca=pca)[sys.argv[1]](json.load(sys.stdin))))
