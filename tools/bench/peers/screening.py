"""Times scikit-learn's search of a grid for its best rows by expected improvement, a chunk at a time.

Only a fiftieth of the grid is scored, and the time is scaled up: every chunk takes the same work.
"""

import json
import sys
import time
import warnings

import numpy as np
from scipy.special import ndtr
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import ConstantKernel, Matern, WhiteKernel

warnings.simplefilter("ignore")
levels, count = map(int, sys.argv[1].split())
(sample,) = json.load(sys.stdin).values()
x, y = np.array(sample["x"]), np.array(sample["y"])
columns = x.shape[1]
kernel = ConstantKernel() * Matern(np.ones(columns), nu=2.5) + WhiteKernel()
model = GaussianProcessRegressor(kernel, normalize_y=True).fit(x, y)
incumbent = model.predict(x).max()
size = levels**columns


def seconds_a_row(chunk, rows):
    began = time.perf_counter()
    best_rows, best_scores = np.empty(0, int), np.empty(0)
    for start in range(0, rows, chunk):
        places = np.arange(start, start + chunk)
        points = np.stack(np.unravel_index(places, [levels] * columns), 1) / (levels - 1)
        mean, std = model.predict(points, return_std=True)
        z = (mean - incumbent) / std
        scores = np.concatenate([best_scores, std * (z * ndtr(z) + np.exp(-z * z / 2) / np.sqrt(2 * np.pi))])
        kept = np.argpartition(-scores, count)[:count]
        best_rows, best_scores = np.concatenate([best_rows, places])[kept], scores[kept]
    return (time.perf_counter() - began) / rows


chunk = min([250, 1000, 4000, 20000], key=lambda own: seconds_a_row(own, 60000))
print(json.dumps([dict(name="scikit-learn in chunks, scaled up", seconds=size * seconds_a_row(chunk, size // 50))]))
