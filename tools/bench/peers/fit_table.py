"""What `matgpr fit` does, with the peer that starts soonest: read a table, fit an ARD GP, save it."""

import pickle
import sys
import warnings

import pandas as pd
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import ConstantKernel, Matern, WhiteKernel
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

warnings.simplefilter("ignore")
path, target, out, *ignored = sys.argv[1:]
table = pd.read_csv(path)
x = table.drop(columns=[target, *ignored])
columns = x.shape[1]
kernel = ConstantKernel() * Matern([columns**0.5] * columns, nu=2.5) + WhiteKernel(0.1)
model = make_pipeline(StandardScaler(), GaussianProcessRegressor(kernel, normalize_y=True))
with open(out, "wb") as file:
    pickle.dump(model.fit(x, table[target]), file)
