"""Times BoTorch's batch from a pool. Each objective's sample comes as JSON on standard input, and then the pool."""

import json
import sys
import warnings

import numpy as np
import torch
from botorch.acquisition import qLogExpectedImprovement, qLogNoisyExpectedImprovement
from botorch.acquisition.multi_objective.logei import qLogNoisyExpectedHypervolumeImprovement
from botorch.models import ModelListGP
from botorch.optim import optimize_acqf_discrete
from botorch.sampling import SobolQMCNormalSampler
from models import BoTorch
from timing import repeat, timed

warnings.simplefilter("ignore")
kind, count = sys.argv[1].split()
*samples, pool = json.load(sys.stdin).values()
x = torch.tensor(samples[0]["x"])
y = torch.tensor([sample["y"] for sample in samples]).T
choices = torch.tensor(pool["x"])
models = [BoTorch(x.numpy(), np.array(sample["y"])).model for sample in samples]
reference = y.amin(0) - 0.1 * (y.amax(0) - y.amin(0))


def acquisition():
    """The noisy forms take 128 samples, as matgpr's do; for one objective that is a quarter of BoTorch's default."""
    sampler = SobolQMCNormalSampler(torch.Size([128]))
    if len(models) > 1:
        return qLogNoisyExpectedHypervolumeImprovement(ModelListGP(*models), reference, x, sampler, prune_baseline=True)
    if kind == "noisy":
        return qLogNoisyExpectedImprovement(models[0], x, sampler, prune_baseline=True)
    return qLogExpectedImprovement(models[0], y.max())


def pick(rows, size):
    return optimize_acqf_discrete(acquisition(), q=int(count), choices=rows, max_batch_size=size)


def seconds_a_row(size):
    """At the last pick, which is the dearest."""
    scorer = acquisition()
    scorer.set_X_pending(choices[1 - int(count) :])
    with torch.no_grad():
        return repeat(lambda: scorer(choices[:size, None]), 0.3)[0] / size


size = min([32, 128, 512] if len(models) > 1 else [128, 512, 2048], key=seconds_a_row)
print(json.dumps([dict(name=f"BoTorch {type(acquisition()).__name__}", seconds=timed(lambda: pick(choices, size))[0])]))
