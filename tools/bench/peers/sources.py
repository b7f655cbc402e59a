"""Fits over several tasks or two fidelities. A sample's last input column is its task, and the last task is scored."""

import json
import sys
import warnings

import gpytorch
import torch
from botorch.fit import fit_gpytorch_mll
from botorch.models import MultiTaskGP, SingleTaskMultiFidelityGP
from botorch.models.transforms import Normalize
from linear_operator import to_linear_operator
from models import in_logs
from timing import timed

RANK = 2


class Tasks(gpytorch.models.ExactGP):
    """ARD Matérn 5/2 times a task covariance, on standardised data, stopped as models.GPyTorch is."""

    def train_on(self, columns):
        self.shared.lengthscale = columns**0.5
        objective = gpytorch.mlls.ExactMarginalLogLikelihood(self.likelihood, self)

        def loss_and_gradient():
            self.zero_grad()
            loss = -objective(self(*self.train_inputs), self.train_targets, *self.train_inputs)
            loss.backward()
            return loss

        settings = dict(max_iter=500, tolerance_change=0.01 / self.train_targets.numel(), line_search_fn="strong_wolfe")
        torch.optim.LBFGS(self.parameters(), **settings).step(loss_and_gradient)
        self.eval()


def matern(columns):
    return gpytorch.kernels.MaternKernel(ard_num_dims=columns, lengthscale_constraint=in_logs(1e-3))


class Kronecker(Tasks):
    def __init__(self, x, y, count):
        inputs, targets = x[x[:, -1] == 0, :-1], y.reshape(count, -1).T.contiguous()
        likelihood = gpytorch.likelihoods.MultitaskGaussianLikelihood(
            count, has_global_noise=False, noise_constraint=in_logs(1e-6)
        )
        likelihood.task_noises = torch.full((count,), 0.1)
        super().__init__(inputs, targets, likelihood)
        self.shared = matern(inputs.shape[1])
        self.mean = gpytorch.means.MultitaskMean(gpytorch.means.ConstantMean(), count)
        self.kernel = gpytorch.kernels.MultitaskKernel(self.shared, count, rank=RANK)
        self.train_on(inputs.shape[1])

    def forward(self, x):
        return gpytorch.distributions.MultitaskMultivariateNormal(self.mean(x), self.kernel(x))

    def means(self, x):
        return self(x[:, :-1]).mean[:, -1]


class NoiseByTask(gpytorch.likelihoods.GaussianLikelihood):
    def __init__(self, count):
        super().__init__()
        self.logs = torch.nn.Parameter(torch.full((count,), -2.3))

    def _shaped_noise_covar(self, _shape, x, *_more, **_options):
        inputs = x[0] if isinstance(x, (list, tuple)) else x
        return torch.diag(1e-6 + self.logs.exp()[inputs[:, -1].long()])


class Hadamard(Tasks):
    def __init__(self, x, y, count):
        super().__init__(x, y, NoiseByTask(count))
        self.shared = matern(x.shape[1] - 1)
        self.constants = torch.nn.Parameter(torch.zeros(count))
        self.tasks = gpytorch.kernels.IndexKernel(count, min(RANK, count - 1))
        self.train_on(x.shape[1] - 1)

    def forward(self, x):
        task = x[:, -1].long()
        covariance = self.shared(x[:, :-1]).to_dense() * self.tasks.covar_matrix.to_dense()[task][:, task]
        # A plain tensor would be factorised at once, before the noise is added.
        return gpytorch.distributions.MultivariateNormal(self.constants[task], to_linear_operator(covariance))

    def means(self, x):
        return self(x).mean


def gpytorch_peer(kind):
    def fit(x, y):
        count = int(x[:, -1].max()) + 1
        centre, scale = x.mean(0), x.std(0)
        centre[-1], scale[-1] = 0, 1
        ofs = [y[x[:, -1] == task] for task in range(count)]
        means, stds = (torch.stack([each(own) for own in ofs]) for each in (torch.mean, torch.std))
        task = x[:, -1].long()
        model = kind((x - centre) / scale, (y - means[task]) / stds[task], count)
        return lambda at: model.means((at - centre) / scale) * stds[-1] + means[-1]

    return fit


def botorch_peer(build):
    def fit(x, y):
        inputs = Normalize(x.shape[1], indices=list(range(x.shape[1] - 1)))
        model = build(x, y[:, None], inputs)
        fit_gpytorch_mll(gpytorch.mlls.ExactMarginalLogLikelihood(model.likelihood, model))
        return lambda at: model.posterior(at).mean[:, 0]

    return fit


multitask = botorch_peer(lambda x, y, inputs: MultiTaskGP(x, y, -1, rank=RANK, input_transform=inputs))
multifidelity = botorch_peer(
    lambda x, y, inputs: SingleTaskMultiFidelityGP(x, y, data_fidelities=[x.shape[1] - 1], input_transform=inputs)
)
PEERS = dict(
    full={"GPyTorch": gpytorch_peer(Kronecker)},
    sparse={"GPyTorch": gpytorch_peer(Hadamard), "BoTorch": multitask},
    fidelities={"GPyTorch": gpytorch_peer(Hadamard), "BoTorch": multifidelity},
)


def compare(kind, train, test):
    for name, fit in PEERS[kind].items():

        def job(fit=fit):
            torch.manual_seed(0)
            return fit(*train)

        seconds, predict = timed(job)
        with torch.no_grad():
            yield dict(name=name, seconds=seconds, rmse=float((predict(test[0]) - test[1]).square().mean().sqrt()))


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    samples = {name: (torch.tensor(s["x"]), torch.tensor(s["y"])) for name, s in json.load(sys.stdin).items()}
    with gpytorch.settings.fast_computations(False, True, False), gpytorch.settings.max_cholesky_size(10_000):
        print(json.dumps(list(compare(sys.argv[1], **samples))))
