"""BoTorch's multi-fidelity GP on every cheap value and each split's expensive ones, scored on the other rows."""

import json
import sys
import time
import warnings

import torch
from sources import multifidelity

warnings.simplefilter("ignore")
study = json.load(sys.stdin)
x, cheap, y = (torch.tensor(study[name]) for name in ["x", "cheap", "y"])
low, high = (torch.column_stack([x, torch.full_like(y, level)]) for level in [0, 1])
errors = []
start = time.perf_counter()
for train in study["splits"]:
    test = [row for row in range(len(y)) if row not in train]
    predict = multifidelity(torch.cat([low, high[train]]), torch.cat([cheap, y[train]]))
    with torch.no_grad():
        errors.append(float((predict(high[test]) - y[test]).square().mean().sqrt()))
    print(errors[-1], time.perf_counter() - start, file=sys.stderr)
print(json.dumps([dict(name="BoTorch", seconds=time.perf_counter() - start, rmse=sum(errors) / len(errors))]))
