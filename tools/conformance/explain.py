"""Exact SHAP values of scikit-learn's GP at given parameters, and PCA scores."""

import json
import sys

import numpy as np
from sklearn.decomposition import PCA
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF


def explain(job):
    import shap

    learned = job["parameters"]
    kernel = learned["rbf.variance"] * RBF([value for name, value in learned.items() if "lengthscale" in name])
    model = GaussianProcessRegressor(kernel, alpha=learned["noise.std"] ** 2, optimizer=None)
    model.fit(job["x"], np.array(job["y"]) - learned["mean.constant"])
    return shap.ExactExplainer(model.predict, np.array(job["background"]))(np.array(job["rows"]), silent=True).values


def pca(rows):
    return PCA(10, svd_solver="full").fit_transform(np.array(rows, dtype=float))


print(json.dumps(dict(shap=explain, pca=pca)[sys.argv[1]](json.load(sys.stdin)).ravel().tolist()))
