"""The same model in each peer: ARD Matérn 5/2 with learned noise, on scaled data, in float64."""

import gpytorch
import torch
from botorch.fit import fit_gpytorch_mll
from botorch.models import SingleTaskGP
from botorch.models.transforms import Normalize
from botorch.models.utils.gpytorch_modules import get_covar_module_with_dim_scaled_prior
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import ConstantKernel, Matern, WhiteKernel

torch.set_default_dtype(torch.float64)


class Sklearn:
    name = "scikit-learn"

    def __init__(self, x, y, optimizer="fmin_l_bfgs_b"):
        columns = x.shape[1]
        self.centre, self.scale = x.mean(0), x.std(0)
        kernel = ConstantKernel() * Matern([columns**0.5] * columns, nu=2.5) + WhiteKernel(0.1)
        self.model = GaussianProcessRegressor(kernel, normalize_y=True, optimizer=optimizer)
        self.model.fit((x - self.centre) / self.scale, y)

    def likelihood_and_gradient(self):
        theta = self.model.kernel_.theta
        return self.model.log_marginal_likelihood(theta, eval_gradient=True, clone_kernel=False)

    def predict(self, x):
        return self.model.predict((x - self.centre) / self.scale, return_std=True)


def in_logs(lower):
    """With GPyTorch's default softplus, L-BFGS stalls far from the optimum."""
    return gpytorch.constraints.GreaterThan(lower, transform=torch.exp, inv_transform=torch.log)


class GPyTorch(gpytorch.models.ExactGP):
    name = "GPyTorch"

    def __init__(self, x, y, optimizer=torch.optim.LBFGS):
        columns = x.shape[1]
        scaling = x.mean(0), x.std(0), y.mean(), y.std()
        inputs = torch.from_numpy((x - scaling[0]) / scaling[1])
        targets = torch.from_numpy((y - scaling[2]) / scaling[3])
        super().__init__(inputs, targets, gpytorch.likelihoods.GaussianLikelihood(noise_constraint=in_logs(1e-6)))
        self.scaling = scaling
        self.mean = gpytorch.means.ConstantMean()
        matern = gpytorch.kernels.MaternKernel(ard_num_dims=columns, lengthscale_constraint=in_logs(1e-3))
        self.kernel = gpytorch.kernels.ScaleKernel(matern, outputscale_constraint=in_logs(1e-6))
        self.kernel.base_kernel.lengthscale = columns**0.5
        self.likelihood.noise = 0.1
        if optimizer:
            # Stops as soon as that does not cost accuracy: when the log likelihood moves by under 0.01.
            settings = dict(max_iter=500, tolerance_change=0.01 / len(y), line_search_fn="strong_wolfe")
            optimizer(self.parameters(), **settings).step(self.likelihood_and_gradient)
            self.eval()

    def forward(self, x):
        return gpytorch.distributions.MultivariateNormal(self.mean(x), self.kernel(x))

    def likelihood_and_gradient(self):
        self.zero_grad()
        objective = gpytorch.mlls.ExactMarginalLogLikelihood(self.likelihood, self)
        with gpytorch.settings.fast_computations(False, False, False):
            loss = -objective(self(*self.train_inputs), self.train_targets)
            loss.backward()
        return loss

    def predict(self, x):
        x_centre, x_scale, y_centre, y_scale = self.scaling
        settings = gpytorch.settings
        with torch.no_grad(), settings.fast_pred_var(), settings.fast_computations(False, False, False):
            normal = self.likelihood(self(torch.from_numpy((x - x_centre) / x_scale)))
            return normal.mean.numpy() * y_scale + y_centre, normal.stddev.numpy() * y_scale


class BoTorch:
    name = "BoTorch"

    def __init__(self, x, y):
        columns = x.shape[1]
        self.model = SingleTaskGP(
            torch.from_numpy(x),
            torch.from_numpy(y)[:, None],
            covar_module=get_covar_module_with_dim_scaled_prior(columns, use_rbf_kernel=False),
            input_transform=Normalize(columns),
        )
        fit_gpytorch_mll(gpytorch.mlls.ExactMarginalLogLikelihood(self.model.likelihood, self.model))

    def predict(self, x):
        with torch.no_grad():
            posterior = self.model.posterior(torch.from_numpy(x), observation_noise=True)
            return posterior.mean.numpy()[:, 0], posterior.variance.sqrt().numpy()[:, 0]
