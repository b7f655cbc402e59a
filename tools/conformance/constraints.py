"""GPyTorch's joint covariances of values and derivatives, for the points and length scales on standard input."""
import json
import sys

import torch
from gpytorch.kernels import Matern52KernelGrad, RBFKernelGrad

torch.set_default_dtype(torch.float64)
job = json.load(sys.stdin)
left, right = torch.tensor(job["left"]), torch.tensor(job["right"])
results = {}
for name, kind in {"rbf": RBFKernelGrad, "matern": Matern52KernelGrad}.items():
    kernel = kind(ard_num_dims=left.shape[1])
    kernel.lengthscale = torch.tensor(job["lengths"])
    results[name] = kernel(left, right).to_dense().tolist()
json.dump(results, sys.stdout)
