"""GPyTorch's sparse GP (SGPR) on a large table. Samples come as JSON on standard input, and results leave as JSON."""

import json
import sys
import time
import warnings

import gpytorch
import numpy as np
import torch

INDUCING_POINTS = 500
MOST_EVALUATIONS = 20
# As in matgpr, parameters are searched on some of the rows. On all of them each evaluation takes ten times as long.
SEARCH_ROWS = 10_000
torch.set_default_dtype(torch.float64)


def in_logs(lower):
    """As in wide/torch_parts.py: with the default softplus, L-BFGS stalls."""
    return gpytorch.constraints.GreaterThan(lower, transform=torch.exp, inv_transform=torch.log)


class Sparse(gpytorch.models.ExactGP):
    """An ARD Matérn 5/2 on scaled data. The inducing points start at random rows, and move."""

    def __init__(self, x, y):
        super().__init__(x, y, gpytorch.likelihoods.GaussianLikelihood(noise_constraint=in_logs(1e-4)))
        columns = x.shape[1]
        matern = gpytorch.kernels.MaternKernel(ard_num_dims=columns, lengthscale_constraint=in_logs(1e-3))
        matern.lengthscale = columns**0.5
        # Unbounded, the variance runs to 1e5 on smooth data, and the predicted variances are lost in rounding.
        scaled = gpytorch.kernels.ScaleKernel(matern, outputscale_constraint=gpytorch.constraints.Interval(0, 30))
        scaled.outputscale = 1
        self.mean = gpytorch.means.ConstantMean()
        starts = x[torch.randperm(len(x))[:INDUCING_POINTS]].clone()
        self.kernel = gpytorch.kernels.InducingPointKernel(scaled, starts, self.likelihood)
        self.likelihood.noise = 0.1

    def forward(self, x):
        return gpytorch.distributions.MultivariateNormal(self.mean(x), self.kernel(x))

    def fit(self, all_x, all_y):
        (x,), y = self.train_inputs, self.train_targets
        bound = gpytorch.mlls.ExactMarginalLogLikelihood(self.likelihood, self)
        optimizer = torch.optim.LBFGS(self.parameters(), max_eval=MOST_EVALUATIONS, line_search_fn="strong_wolfe")

        def loss():
            optimizer.zero_grad()
            value = -bound(self(x), y)
            value.backward()
            return value

        optimizer.step(loss)
        self.set_train_data(all_x, all_y, strict=False)
        self.eval()
        # The first prediction prepares what the others use.
        self.predict(x[:2] + 0.1)
        return self

    @torch.no_grad()
    def predict(self, x):
        prediction = self.likelihood(self(x))
        return prediction.mean.numpy(), prediction.stddev.numpy()


warnings.simplefilter("ignore")
torch.manual_seed(0)
samples = {name: (np.array(s["x"]), np.array(s["y"])) for name, s in json.load(sys.stdin).items()}
(x, y), (test_x, test_y) = samples["train"], samples["test"]


def scaled(values, like):
    return torch.tensor((values - like.mean(0)) / like.std(0), dtype=torch.get_default_dtype())


start = time.perf_counter()
inputs, targets = scaled(x, x), scaled(y, y)
model = Sparse(inputs[:SEARCH_ROWS], targets[:SEARCH_ROWS]).fit(inputs, targets)
seconds = time.perf_counter() - start
mean, std = model.predict(scaled(test_x, x))
errors, std = test_y - (mean * y.std() + y.mean()), std * y.std()
rmse = float(np.sqrt(np.mean(errors**2)))
nlpd = float(np.mean(np.log(2 * np.pi * std**2) + (errors / std) ** 2) / 2)
print(json.dumps([dict(name="GPyTorch SGPR", seconds=seconds, rmse=rmse, nlpd=nlpd)]))
