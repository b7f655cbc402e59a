"""Closed-loop campaigns on finite pools with BoTorch's recommended defaults, refitted after every experiment.

Reads the campaigns from a JSON file and appends each one's picks to a second file, skipping those it holds.
"""

import json
import sys
import time
import warnings
from pathlib import Path

import torch
from botorch.acquisition import LogExpectedImprovement
from botorch.acquisition.multi_objective.logei import qLogExpectedHypervolumeImprovement
from botorch.fit import fit_gpytorch_mll
from botorch.models import ModelListGP, SingleTaskGP
from botorch.models.transforms import Normalize, Standardize
from botorch.utils.multi_objective.box_decompositions import FastNondominatedPartitioning
from gpytorch.mlls import ExactMarginalLogLikelihood
from quality import quicker_closure

warnings.simplefilter("ignore")
torch.set_default_dtype(torch.float64)
torch.set_num_threads(1)


def fit(x, y, bounds):
    model = SingleTaskGP(x, y, input_transform=Normalize(x.shape[1], bounds=bounds), outcome_transform=Standardize(1))
    fit_gpytorch_mll(ExactMarginalLogLikelihood(model.likelihood, model), closure=quicker_closure(model))
    return model


def acquisition(x, y, bounds):
    if y.shape[1] == 1:
        return LogExpectedImprovement(fit(x, y, bounds), best_f=y.max())
    # One model of all the columns is the same independent processes, but takes several times longer to fit.
    models = ModelListGP(*(fit(x, column, bounds) for column in y.split(1, dim=1)))
    worst, best = y.min(0).values, y.max(0).values
    reference = worst - 0.1 * (best - worst)
    return qLogExpectedHypervolumeImprovement(models, reference, FastNondominatedPartitioning(reference, y))


def campaign(x, y, starts, budget):
    """Every column of y is maximised."""
    bounds = torch.stack([x.min(0).values, x.max(0).values])
    picks = list(starts)
    while len(picks) < budget:
        score = acquisition(x[picks], y[picks], bounds)
        left = [row for row in range(len(x)) if row not in picks]
        with torch.no_grad():
            picks.append(left[score(x[left, None]).argmax()])
    return picks


studies, results = json.loads(Path(sys.argv[1]).read_text()), Path(sys.argv[2])
results.touch()
done = {(run["study"], run["repeat"]) for run in map(json.loads, results.read_text().splitlines())}
for repeat in range(len(studies[0]["starts"])):
    for study in studies:
        if (study["key"], repeat) in done:
            continue
        torch.manual_seed(repeat)
        start = time.process_time()
        picks = campaign(torch.tensor(study["x"]), torch.tensor(study["y"]), study["starts"][repeat], study["budget"])
        run = dict(study=study["key"], repeat=repeat, picks=picks, seconds=time.process_time() - start)
        with results.open("a") as file:
            print(json.dumps(run), file=file)
