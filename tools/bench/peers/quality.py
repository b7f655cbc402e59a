"""Each peer's predictions on given splits of one table, with the scaling that its own docs recommend.

Reads x, y and the splits as JSON, and prints a mean and a standard deviation for every test row.
"""

import json
import sys
import time
import warnings

import numpy as np
import torch
from botorch.fit import fit_gpytorch_mll
from botorch.models import SingleTaskGP
from botorch.models.transforms import Normalize
from gpytorch.mlls import ExactMarginalLogLikelihood
from scipy.linalg import cho_factor, cho_solve, lapack
from sklearn.ensemble import RandomForestRegressor
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import ConstantKernel, Matern, WhiteKernel
from sklearn.preprocessing import StandardScaler

warnings.simplefilter("ignore")
# Far points have covariances so small that the processor slows down many times over.
torch.set_flush_denormal(True)


def likelihood(z, residuals, signal, falloff, noise):
    """ln p(y), its slopes in the log length scales, W = (ααᵀ − K⁻¹) / 2 and α. `falloff` is −2 ∂K/∂r².

    The peers' own derivatives take hours on fingerprints. These change no objective and no search.
    """
    identity = np.eye(len(z))
    factor = cho_factor(signal + noise * identity, check_finite=False)
    alpha = cho_solve(factor, residuals)
    inverse = np.triu(lapack.dpotri(factor[0])[0])
    w = (np.outer(alpha, alpha) - inverse - np.triu(inverse, 1).T) / 2
    g = w * falloff
    value = -residuals @ alpha / 2 - np.log(np.diag(factor[0])).sum() - len(z) * np.log(2 * np.pi) / 2
    return value, 2 * (g.sum(1) @ z**2 - (z * (g @ z)).sum(0)), w, alpha


def squared_distances(z):
    norms = (z * z).sum(1)
    squares = np.maximum(norms[:, None] + norms - 2 * z @ z.T, 0)
    np.fill_diagonal(squares, 0)
    return squares


def log_prior(prior, value):
    gap = (np.log(value) - prior.loc.item()) / prior.scale.item()
    density = -np.log(value * prior.scale.item() * np.sqrt(2 * np.pi)) - gap**2 / 2
    return density.sum(), -(1 + gap / prior.scale.item()) / value


def quicker_closure(model):
    x, y = model.transform_inputs(model.train_inputs[0]).numpy(), model.train_targets.numpy()
    parameters = list(model.parameters())

    def closure():
        noise, constant, lengths = (own.detach().numpy().ravel() for own in parameters)
        z = (x - x.mean(0)) / lengths
        signal = np.exp(-squared_distances(z) / 2)
        value, slopes, w, alpha = likelihood(z, y - constant, signal, signal, noise)
        of_noise = log_prior(model.likelihood.noise_covar.noise_prior, noise)
        of_lengths = log_prior(model.covar_module.lengthscale_prior, lengths)
        gradients = [np.trace(w) + of_noise[1], alpha.sum(), slopes / lengths + of_lengths[1]]
        loss = -(value + of_noise[0] + of_lengths[0]) / len(y)
        return torch.tensor(loss), [torch.tensor(-own / len(y)) for own in gradients]

    return closure


def botorch(x, y, new, widest=50):
    torch.manual_seed(0)
    x, y, new = map(torch.from_numpy, (x, y, new))
    model = SingleTaskGP(x, y[:, None], input_transform=Normalize(x.shape[1]))
    # On fingerprints it would creep on for up to ten thousand iterations.
    quicker = dict(closure=quicker_closure(model), optimizer_kwargs=dict(options=dict(maxiter=1000)))
    fit_gpytorch_mll(ExactMarginalLogLikelihood(model.likelihood, model), **(quicker if x.shape[1] > widest else {}))
    with torch.no_grad():
        posterior = model.posterior(new, observation_noise=True)
        return posterior.mean.numpy()[:, 0], posterior.variance.sqrt().numpy()[:, 0]


class QuickerRegressor(GaussianProcessRegressor):
    def log_marginal_likelihood(self, theta=None, eval_gradient=False, clone_kernel=True):
        if not eval_gradient:
            return super().log_marginal_likelihood(theta, clone_kernel=clone_kernel)
        variance, noise = np.exp(theta[[0, -1]])
        z = self.X_train_ / np.exp(theta[1:-1])
        r = np.sqrt(5 * squared_distances(z))
        decay = variance * np.exp(-r)
        signal = (1 + r + r * r / 3) * decay
        try:
            value, lengths, w, _ = likelihood(z, self.y_train_, signal, decay * (1 + r) * 5 / 3, noise + self.alpha)
        except np.linalg.LinAlgError:
            return -np.inf, np.zeros_like(theta)
        return value, np.r_[(w * signal).sum(), lengths, noise * np.trace(w)]


def sklearn(x, y, new, regressor=QuickerRegressor):
    scaler, columns = StandardScaler().fit(x), x.shape[1]
    kernel = ConstantKernel() * Matern([columns**0.5] * columns, nu=2.5) + WhiteKernel(0.1)
    model = regressor(kernel, normalize_y=True).fit(scaler.transform(x), y)
    return model.predict(scaler.transform(new), return_std=True)


def forest(x, y, new):
    """Its deviation is the spread of the trees, and no less than a tenth of the out-of-bag error."""
    model = RandomForestRegressor(random_state=0, oob_score=True).fit(x, y)
    trees = np.array([tree.predict(new) for tree in model.estimators_])
    return trees.mean(0), np.maximum(trees.std(0), np.std(model.oob_prediction_ - y) / 10)


PEERS = {"BoTorch": botorch, "scikit-learn": sklearn, "Forest": forest}


def predict(peer, x, y, split):
    train, test = split["train"], split["test"]
    varied = x[:, np.ptp(x[train], axis=0) > 1e-12 * np.abs(x[train]).max(0)]
    start = time.process_time()
    mean, std = peer(varied[train], y[train], varied[test])
    return dict(mean=mean.tolist(), std=std.tolist(), seconds=time.process_time() - start)


if __name__ == "__main__":
    job = json.load(sys.stdin)
    x, y = np.array(job["x"], float).T, np.array(job["y"], float)
    json.dump({name: [predict(peer, x, y, split) for split in job["splits"]] for name, peer in PEERS.items()}, sys.stdout)
