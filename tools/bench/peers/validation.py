"""BoTorch's default model, with and without a physics mean, on the splits that come on standard input."""

import json
import sys
import time
import warnings

import gpytorch
import numpy as np
import pandas as pd
import torch
from botorch.fit import fit_gpytorch_mll
from botorch.models import SingleTaskGP
from botorch.models.transforms import Normalize
from botorch.models.utils.gpytorch_modules import get_covar_module_with_dim_scaled_prior

torch.set_default_dtype(torch.float64)
torch.manual_seed(0)
warnings.simplefilter("ignore")

table = pd.read_csv(sys.argv[1])
descriptors = table.drop(columns=["#Sno.", "PCE"])
degeneracy = np.exp(-table[["delHD", "delLD", "delLA"]] / 0.0257).sum(axis=1)
INPUTS = {
    "plain": torch.tensor(descriptors.to_numpy()),
    "physics": torch.tensor(np.column_stack([descriptors, np.log1p(degeneracy), -table["E_bind"]])),
}
TARGETS = torch.tensor(table[["PCE"]].to_numpy())
COLUMNS = descriptors.shape[1]


class PhysicsMean(gpytorch.means.Mean):
    """Rises with each of the last two inputs."""

    def __init__(self):
        super().__init__()
        self.base = torch.nn.Parameter(torch.zeros(1))
        self.slopes = torch.nn.Parameter(torch.zeros(2))

    def forward(self, x):
        return self.base + x[..., COLUMNS:] @ torch.nn.functional.softplus(self.slopes)


def fit(name, rows):
    x = INPUTS[name][rows]
    model = SingleTaskGP(
        x,
        TARGETS[rows],
        mean_module=PhysicsMean() if name == "physics" else None,
        covar_module=get_covar_module_with_dim_scaled_prior(COLUMNS, active_dims=range(COLUMNS)),
        input_transform=Normalize(x.shape[1]),
    )
    fit_gpytorch_mll(gpytorch.mlls.ExactMarginalLogLikelihood(model.likelihood, model))
    return model


fit("plain", list(range(50)))
seconds, errors = 0, []
for (name, *_), run in pd.DataFrame(json.load(sys.stdin)).groupby(["model", "repeat", "requested_train_size"]):
    train, test = (run.sample_position[run.split == side].tolist() for side in ("train", "test"))
    start = time.perf_counter()
    model = fit(name, train)
    seconds += time.perf_counter() - start
    with torch.no_grad():
        errors.append((model.posterior(INPUTS[name][test]).mean - TARGETS[test]).square().mean().sqrt().item())
print(json.dumps(dict(seconds=seconds, rmse=np.mean(errors))))
