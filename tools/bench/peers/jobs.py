"""Times one job with each peer. Samples come as JSON on standard input, and results leave as JSON."""

import json
import sys
import warnings

import numpy as np
from models import BoTorch, GPyTorch, Sklearn
from timing import timed

# scikit-learn holds several n×n×d arrays, and is far behind GPyTorch long before they fill the memory.
SKLEARN_MOST_ENTRIES = 1e8


def rmse(mean, y):
    return float(np.sqrt(np.mean((mean - y) ** 2)))


def fastest(job, chunk_sizes):
    return min((timed(lambda size=size: job(size)) for size in chunk_sizes), key=lambda run: run[0])


def likelihood(train):
    fits_in_memory = len(train[1]) * train[0].size < SKLEARN_MOST_ENTRIES
    for peer in [Sklearn, GPyTorch] if fits_in_memory else [GPyTorch]:
        seconds, _ = timed(peer(*train, optimizer=None).likelihood_and_gradient)
        yield dict(name=peer.name, seconds=seconds)


def fit(train, test):
    for peer in [Sklearn, GPyTorch, BoTorch]:
        seconds, model = timed(lambda peer=peer: peer(*train))
        yield dict(name=peer.name, seconds=seconds, rmse=rmse(model.predict(test[0])[0], test[1]))


def predict(train, test):
    x, y = test
    for peer in [Sklearn, GPyTorch]:
        model = peer(*train)

        def in_chunks(size, model=model):
            return np.concatenate([model.predict(x[at : at + size])[0] for at in range(0, len(x), size)])

        seconds, mean = fastest(in_chunks, [250, 1000, 4000])
        yield dict(name=peer.name, seconds=seconds, rmse=rmse(mean, y))


warnings.simplefilter("ignore")
samples = {name: (np.array(s["x"]), np.array(s["y"])) for name, s in json.load(sys.stdin).items()}
jobs = dict(likelihood=likelihood, fit=fit, predict=predict)
print(json.dumps(list(jobs[sys.argv[1]](**samples))))
