"""Times GPyTorch with an Arrhenius mean. Samples come as JSON on standard input; temperature is their first column."""

import json
import sys
import warnings

import gpytorch
import numpy as np
import torch
from models import GPyTorch
from timing import timed

GAS_CONSTANT = 8.31446261815324


class Arrhenius(gpytorch.means.Mean):
    """Written about the middle temperature and started from a line through ln y, so that L-BFGS converges quickly."""

    def __init__(self, x, y):
        super().__init__()
        inverse = 1 / (GAS_CONSTANT * x[:, 0])
        self.scaling = x[:, 0].mean(), x[:, 0].std(), inverse.mean(), inverse.std(), y.mean(), y.std()
        line = np.polyfit((inverse - inverse.mean()) / inverse.std(), np.log(y), 1)
        self.line = torch.nn.Parameter(torch.from_numpy(line))

    def forward(self, x):
        t_centre, t_scale, centre, scale, y_centre, y_scale = self.scaling
        inverse = 1 / (GAS_CONSTANT * (x[:, 0] * t_scale + t_centre))
        return (torch.exp(self.line[0] * (inverse - centre) / scale + self.line[1]) - y_centre) / y_scale


def fit(x, y):
    model = GPyTorch(x, y, optimizer=None)
    model.mean = Arrhenius(x, y)
    # The mean explains most of the variance.
    model.kernel.outputscale, model.likelihood.noise = 0.01, 0.01
    settings = dict(max_iter=500, tolerance_change=0.01 / len(y), line_search_fn="strong_wolfe")
    torch.optim.LBFGS(model.parameters(), **settings).step(model.likelihood_and_gradient)
    return model.eval()


warnings.simplefilter("ignore")
train, test = ((np.array(sample["x"]), np.array(sample["y"])) for sample in json.load(sys.stdin).values())
seconds, model = timed(lambda: fit(*train))
rmse = float(np.sqrt(np.mean((model.predict(test[0])[0] - test[1]) ** 2)))
print(json.dumps([dict(name="GPyTorch", seconds=seconds, rmse=rmse)]))
