"""BoTorch's closed loop on Hartmann-6, from starts that come as JSON on standard input.

It has its default model, and 128 samples in place of its default 512, which is faster.
"""

import json
import statistics
import sys
import time
import warnings

import torch
from botorch.acquisition import qLogExpectedImprovement
from botorch.fit import fit_gpytorch_mll
from botorch.models import SingleTaskGP
from botorch.optim import optimize_acqf
from botorch.sampling import SobolQMCNormalSampler
from botorch.test_functions import Hartmann
from gpytorch.mlls import ExactMarginalLogLikelihood

warnings.simplefilter("ignore")
torch.set_default_dtype(torch.float64)
# CPU time is compared, and idle threads would add to it.
torch.set_num_threads(1)
rounds, count = map(int, sys.argv[1:])
hartmann = Hartmann(dim=6, negate=True)
seconds, regrets = [], []

for seed, start in enumerate(json.load(sys.stdin)):
    torch.manual_seed(seed)
    x = torch.tensor(start)
    for _ in range(rounds):
        y = hartmann(x)[:, None]
        model = SingleTaskGP(x, y)
        fit_gpytorch_mll(ExactMarginalLogLikelihood(model.likelihood, model))
        began = time.process_time()
        acquisition = qLogExpectedImprovement(model, y.max(), SobolQMCNormalSampler(torch.Size([128])))
        batch, _ = optimize_acqf(acquisition, hartmann.bounds, q=count, num_restarts=10, raw_samples=512)
        seconds.append(time.process_time() - began)
        x = torch.cat([x, batch])
    regrets.append(hartmann.optimal_value - hartmann(x).max().item())

print(json.dumps([dict(name="BoTorch qLogExpectedImprovement", seconds=statistics.mean(seconds), regrets=regrets)]))
