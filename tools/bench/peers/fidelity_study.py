"""BoTorch's multi-fidelity GP on every cheap value and each split's expensive ones, scored on the other rows."""

import json
import sys
import time
import warnings

import torch
from botorch.models import SingleTaskMultiFidelityGP
from botorch.models.transforms import Normalize
from botorch.optim.fit import fit_gpytorch_mll_scipy
from gpytorch.mlls import ExactMarginalLogLikelihood

# A search to convergence takes minutes. Splits share their cheap rows, so each goes on from where the last stopped.
FIRST_STEPS, FURTHER_STEPS = 200, 30

warnings.simplefilter("ignore")
torch.set_default_dtype(torch.float64)
study = json.load(sys.stdin)
x, cheap, y = (torch.tensor(study[name], dtype=torch.float64) for name in ["x", "cheap", "y"])
low, high = (torch.column_stack([x, torch.full_like(y, level)]) for level in [0, 1])
columns = x.shape[1]
errors, learned = [], {}
start = time.perf_counter()
for train in study["splits"]:
    model = SingleTaskMultiFidelityGP(
        torch.cat([low, high[train]]),
        torch.cat([cheap, y[train]])[:, None],
        data_fidelities=[columns],
        input_transform=Normalize(columns + 1, indices=list(range(columns))),
    )
    for name, parameter in model.named_parameters():
        parameter.data = learned.get(name, parameter).detach().clone()
    steps = FURTHER_STEPS if learned else FIRST_STEPS
    fit_gpytorch_mll_scipy(ExactMarginalLogLikelihood(model.likelihood, model).train(), options=dict(maxiter=steps))
    learned = dict(model.named_parameters())
    test = [row for row in range(len(y)) if row not in train]
    with torch.no_grad():
        errors.append(float((model.posterior(high[test]).mean[:, 0] - y[test]).square().mean().sqrt()))
print(json.dumps([dict(name="BoTorch", seconds=time.perf_counter() - start, rmse=sum(errors) / len(errors))]))
