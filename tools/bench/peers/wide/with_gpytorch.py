"""GPyTorch with each job's parts. In place of the default model it fits an ARD Matérn 5/2, or on bits a Tanimoto kernel."""

import gpytorch
import numpy as np
import torch
import torch._dynamo  # Every optimiser imports this on its first step, which belongs with the other imports.
from order import Trial, encoder, scaler
from regression import tasks_of
from torch_parts import Arrhenius, CheapValues, Hadamard, Kronecker, Process, kernel_of, learned_noise, stationary

ARD_MATERN = dict(kind="matern", ard=True)
UNSCALED = ("tanimoto", "minMax", "elementFraction")
gpytorch.settings.fast_computations(False, False, False).__enter__()
gpytorch.settings.max_cholesky_size(10_000).__enter__()


class Fitted:
    def __init__(self, order, table, learns=True):
        self.order, self.encode = order, encoder(table)
        raw = self.encode(table)
        default = dict(kind="tanimoto") if raw.min() == 0 and raw.max() == 1 else ARD_MATERN
        (self.spec,) = order.model.get("kernel", [default])
        self.centre, self.scale = (0, 1) if self.spec["kind"] in UNSCALED else scaler(raw)
        self.is_logged = order.model.get("transform") == "log"
        x = torch.from_numpy((raw - self.centre) / self.scale)
        if "fidelity" in order.model or isinstance(order.model["target"], list):
            self.process = self.of_tasks(x, table)
        else:
            self.process = self.of_one_target(x, raw, table, learns)

    def standardised(self, y):
        self.y_centre, self.y_scale = np.nanmean(y, 0), np.nanstd(y, 0)
        return torch.from_numpy(np.ascontiguousarray((y - self.y_centre) / self.y_scale))

    def of_one_target(self, x, raw, table, learns):
        measured = table.y.to_numpy()
        y = self.standardised(np.log(measured) if self.is_logged else measured)
        mean_kind, noise_kind = self.order.part("mean"), self.order.part("noise")
        mean = Arrhenius(raw[:, 0], measured) if mean_kind == "equation" else CheapValues() if mean_kind else None
        kernel = kernel_of(self.spec, x[:, :-1] if mean_kind == "lowFidelity" else x)
        if mean_kind == "lowFidelity":
            kernel.active_dims = torch.arange(x.shape[1] - 1)
        if mean:
            # The mean explains most of the variance.
            kernel.outputscale = 0.01
        likelihood = learned_noise(0.01 if mean else 0.1)
        if noise_kind == "known":
            likelihood = known_noise(torch.from_numpy(table.error.to_numpy() / self.y_scale) ** 2)
        process = Process(x, y, likelihood, kernel, mean)
        if not learns:
            return process
        process.learn()
        return with_uneven_noise(process) if noise_kind == "heteroscedastic" else process

    def of_tasks(self, x, table):
        """The task that is scored comes first."""
        if "fidelity" in self.order.model:
            values = np.column_stack([table.y.where(table.level == level) for level in ("lab", "simulation")])
        else:
            values = table[self.order.model["target"]].to_numpy()
        y, shared = self.standardised(values), stationary(self.spec, x.shape[1])
        self.y_centre, self.y_scale = self.y_centre[0], self.y_scale[0]
        torch.manual_seed(0)
        if not y.isnan().any():
            with gpytorch.settings.fast_computations(False, True, False):
                return Kronecker(x, y, shared).learn()
        rows, tasks = torch.nonzero(~y.isnan()).T
        return Hadamard(torch.column_stack([x[rows], tasks]), y[rows, tasks], shared, y.shape[1]).learn()

    @torch.no_grad()
    def predict(self, table):
        x = torch.from_numpy((self.encode(table) - self.centre) / self.scale)
        if isinstance(self.process, Hadamard):
            x = torch.column_stack([x, torch.zeros(len(x))])
        with gpytorch.settings.skip_posterior_variances(isinstance(self.process, Kronecker)):
            normal = self.process(x)
            mean, std = (own.reshape(len(x), -1)[:, 0].numpy() * self.y_scale for own in (normal.mean, normal.stddev))
        mean += self.y_centre
        return np.exp(mean + std**2 / 2) if self.is_logged else mean, std

    def save(self, path):
        torch.save([self.process.state_dict(), self.process.train_inputs, self.process.train_targets], path)


def known_noise(variances):
    return gpytorch.likelihoods.FixedNoiseGaussianLikelihood(variances)


def with_uneven_noise(plain):
    """One round of the most likely heteroscedastic process (Kersting et al., 2007)."""
    (x,), y = plain.train_inputs, plain.train_targets
    with torch.no_grad():
        normal = plain(x)
        logs = ((y - normal.mean) ** 2 + normal.variance).log()
    noise = Process(x, logs - logs.mean(), learned_noise(1), kernel_of(ARD_MATERN, x)).learn()
    with torch.no_grad():
        variances = (noise(x).mean + logs.mean()).exp()
    return Process(x, y, known_noise(variances), plain.kernel, plain.mean).train().learn()


def likelihood(order):
    return Trial(Fitted(order, order.table(), learns=False).process.loss_and_gradient)


TASKS = tasks_of(Fitted) | dict(likelihood=likelihood)
