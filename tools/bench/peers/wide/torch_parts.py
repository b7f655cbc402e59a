"""GPyTorch's models, tuned well past its defaults: logarithmic parameters, exact Cholesky, and L-BFGS with a loose stop."""

import gpytorch
import numpy as np
import torch
from gpytorch import kernels
from gpytorch.distributions import MultitaskMultivariateNormal, MultivariateNormal
from linear_operator import to_linear_operator

GAS_CONSTANT = 8.31446261815324
TASK_RANK = 2
torch.set_default_dtype(torch.float64)


def in_logs(lower):
    """With GPyTorch's default softplus, L-BFGS stalls far from the optimum."""
    return gpytorch.constraints.GreaterThan(lower, transform=torch.exp, inv_transform=torch.log)


def learned_noise(start=0.1):
    likelihood = gpytorch.likelihoods.GaussianLikelihood(noise_constraint=in_logs(1e-6))
    likelihood.noise = start
    return likelihood


def stationary(spec, columns):
    settings = dict(ard_num_dims=columns if spec.get("ard") else None, lengthscale_constraint=in_logs(1e-3))
    kernel = kernels.MaternKernel(spec.get("nu", 2.5), **settings) if spec["kind"] == "matern" else kernels.RBFKernel(**settings)
    kernel.lengthscale = columns**0.5
    return kernel


class Prepared(kernels.Kernel):
    """A kernel that GPyTorch lacks. `between(a, b)` is computed once for the training rows."""

    def __init__(self, between, x, decays=False):
        super().__init__()
        self.between, self.x, self.gram = between, x, between(x, x)
        self.log_length = torch.nn.Parameter(self.gram.mean().log()) if decays else None

    def forward(self, a, b, diag=False, **_):
        values = self.gram if a.shape == b.shape == self.x.shape and a.equal(self.x) and b.equal(a) else self.between(a, b)
        values = values if self.log_length is None else torch.exp(-values / self.log_length.exp())
        return values.diagonal() if diag else values


def manhattan(a, b):
    return torch.cdist(a, b, p=1)


def tanimoto(a, b):
    a, b = a.float(), b.float()
    common = a @ b.T
    return common.double() / (a.sum(1)[:, None] + b.sum(1) - common)


def min_max(a, b):
    sums, apart = a.sum(1)[:, None] + b.sum(1), manhattan(a, b)
    return (sums - apart) / (sums + apart)


def kernel_of(spec, x):
    shape = {
        "tanimoto": lambda: Prepared(tanimoto, x),
        "minMax": lambda: Prepared(min_max, x),
        "laplacian": lambda: Prepared(manhattan, x, decays=True),
        "elementFraction": lambda: Prepared(manhattan, x, decays=True),
        "linear": lambda: Prepared(lambda a, b: a @ b.T / x.shape[1], x),
    }.get(spec["kind"], lambda: stationary(spec, x.shape[1]))()
    return kernels.ScaleKernel(shape, outputscale_constraint=in_logs(1e-6))


class Arrhenius(gpytorch.means.Mean):
    """Of the first input. It is written about the middle temperature, and starts from a line through ln y."""

    def __init__(self, kelvin, y):
        super().__init__()
        inverse = 1 / (GAS_CONSTANT * kelvin)
        self.scaling = kelvin.mean(), kelvin.std(), inverse.mean(), inverse.std(), y.mean(), y.std()
        line = np.polyfit((inverse - inverse.mean()) / inverse.std(), np.log(y), 1)
        self.line = torch.nn.Parameter(torch.from_numpy(line))

    def forward(self, x):
        t_centre, t_scale, centre, scale, y_centre, y_scale = self.scaling
        inverse = 1 / (GAS_CONSTANT * (x[:, 0] * t_scale + t_centre))
        return (torch.exp(self.line[0] * (inverse - centre) / scale + self.line[1]) - y_centre) / y_scale


class CheapValues(gpytorch.means.Mean):
    """Linear in the last input."""

    def __init__(self):
        super().__init__()
        self.line = torch.nn.Parameter(torch.tensor([1.0, 0.0]))

    def forward(self, x):
        return self.line[0] * x[:, -1] + self.line[1]


class Process(gpytorch.models.ExactGP):
    def __init__(self, x, y, likelihood, kernel=None, mean=None):
        super().__init__(x, y, likelihood)
        self.kernel, self.mean = kernel, mean or gpytorch.means.ConstantMean()

    def forward(self, x):
        return MultivariateNormal(self.mean(x), self.kernel(x))

    def loss_and_gradient(self):
        self.zero_grad()
        objective = gpytorch.mlls.ExactMarginalLogLikelihood(self.likelihood, self)
        loss = -objective(self(*self.train_inputs), self.train_targets, *self.train_inputs)
        loss.backward()
        return loss

    def learn(self):
        """Stops as soon as that does not cost accuracy: when the log likelihood moves by under 0.01."""
        settings = dict(max_iter=500, tolerance_change=0.01 / self.train_targets.numel(), line_search_fn="strong_wolfe")
        torch.optim.LBFGS(self.parameters(), **settings).step(self.loss_and_gradient)
        return self.eval()


class Kronecker(Process):
    """Every target is measured in every row."""

    def __init__(self, x, y, shared):
        count = y.shape[1]
        likelihood = gpytorch.likelihoods.MultitaskGaussianLikelihood(count, has_global_noise=False, noise_constraint=in_logs(1e-6))
        likelihood.task_noises = torch.full((count,), 0.1)
        mean = gpytorch.means.MultitaskMean(gpytorch.means.ConstantMean(), count)
        super().__init__(x, y, likelihood, kernels.MultitaskKernel(shared, count, rank=TASK_RANK), mean)

    def forward(self, x):
        return MultitaskMultivariateNormal(self.mean(x), self.kernel(x))


class NoiseByTask(gpytorch.likelihoods.GaussianLikelihood):
    def __init__(self, count):
        super().__init__()
        self.logs = torch.nn.Parameter(torch.full((count,), -2.3))

    def _shaped_noise_covar(self, _shape, x, *_more, **_options):
        inputs = x[0] if isinstance(x, (list, tuple)) else x
        return torch.diag(1e-6 + self.logs.exp()[inputs[:, -1].long()])


class Hadamard(Process):
    """The last input is each value's task."""

    def __init__(self, x, y, shared, count):
        super().__init__(x, y, NoiseByTask(count), shared)
        self.constants = torch.nn.Parameter(torch.zeros(count))
        self.tasks = kernels.IndexKernel(count, min(TASK_RANK, count - 1))

    def forward(self, x):
        task = x[:, -1].long()
        covariance = self.kernel(x[:, :-1]).to_dense() * self.tasks.covar_matrix.to_dense()[task][:, task]
        # A plain tensor would be factorised at once, before the noise is added.
        return MultivariateNormal(self.constants[task], to_linear_operator(covariance))
