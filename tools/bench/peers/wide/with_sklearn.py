"""scikit-learn. Unless a job names another kernel, it fits an ARD Matérn 5/2 with learned noise, on scaled data."""

import pickle

import numpy as np
import sklearn
from order import Trial, encoder, scaler, write_csv
from regression import prediction_trial, tasks_of
from scipy.special import ndtr
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, ConstantKernel, Matern, WhiteKernel

sklearn.set_config(assume_finite=True, skip_parameter_validation=True)


class Fitted:
    def __init__(self, order, table, optimizer="fmin_l_bfgs_b"):
        self.encode = encoder(table)
        x = self.encode(table)
        self.centre, self.scale = scaler(x)
        (spec,) = order.model.get("kernel", [dict(kind="matern", ard=True)])
        lengths = np.full(x.shape[1] if spec.get("ard") else 1, x.shape[1] ** 0.5)
        shape = RBF(lengths) if spec["kind"] == "rbf" else Matern(lengths, nu=spec.get("nu", 2.5))
        self.model = GaussianProcessRegressor(ConstantKernel() * shape + WhiteKernel(0.1), normalize_y=True, optimizer=optimizer)
        self.model.fit((x - self.centre) / self.scale, table.y)

    def predict(self, table):
        return self.model.predict((self.encode(table) - self.centre) / self.scale, return_std=True)

    def save(self, path):
        path.write_bytes(pickle.dumps((self.centre, self.scale, self.model)))


def given(order, x, y):
    """The process with matgpr's parameters, on the target less its learned mean, which is returned too."""
    lengths, variance, noise, mean = order.learned()
    model = GaussianProcessRegressor(variance * Matern(lengths, nu=2.5), alpha=noise, optimizer=None)
    return model.fit(x, y - mean), mean


def on_new_rows(order):
    train = order.table()
    encode = encoder(train)
    return *given(order, encode(train), train.y.to_numpy()), encode, order.table("test")


def likelihood(order):
    model = Fitted(order, order.table(), optimizer=None).model
    return Trial(lambda: model.log_marginal_likelihood(model.kernel_.theta, eval_gradient=True, clone_kernel=False))


def predict(order):
    model, constant, encode, table = on_new_rows(order)

    def means_and_deviations(x):
        mean, std = model.predict(x, return_std=True)
        return mean + constant, np.sqrt(std**2 + model.alpha)

    return prediction_trial(table, encode, means_and_deviations)


def save(order):
    model, *_ = on_new_rows(order)
    return Trial(lambda: pickle.dumps(model))


def load(order):
    model, _, encode, table = on_new_rows(order)
    saved, row = pickle.dumps(model), encode(table[:1])
    return Trial(lambda: pickle.loads(saved).predict(row, return_std=True))


def importance(order):
    from sklearn.inspection import permutation_importance

    model, constant, encode, table = on_new_rows(order)
    x, y = encode(table), table.y.to_numpy() - constant
    return Trial(lambda: permutation_importance(model, x, y, scoring="neg_root_mean_squared_error", n_repeats=5))


def dependence(order):
    """With bands, which `partial_dependence` lacks: from the joint covariance of the background at each value."""
    model, _, encode, table = on_new_rows(order)
    background = encode(table)

    def run():
        for at, column in enumerate(model.X_train_.T):
            x = background.copy()
            for x[:, at] in np.linspace(column.min(), column.max(), 20):
                mean, covariance = model.predict(x, return_cov=True)
                yield mean.mean(), covariance.mean() ** 0.5

    return Trial(lambda: list(run()))


def pca(order):
    """By the solvers that are exact to rounding, as matgpr is."""
    from sklearn.decomposition import PCA

    table = order.table()
    encode = encoder(table)
    is_scaled = order.options.get("scale", True)

    def run(solver):
        x = encode(table)
        return PCA(10, svd_solver=solver).fit_transform(x / scaler(x)[1] if is_scaled else x)

    rows, columns = table.shape
    other = "covariance_eigh" if rows > columns else "full" if rows < 100 else None
    return Trial(lambda: run("arpack"), alternatives=[lambda: run(other)] if other else [])


def suggest(order):
    """Closed forms. Each pick is taken to turn out as predicted, and the pool is scored again."""
    first, constant, encode, pool = on_new_rows(order)
    options, goal = order.options, order.options["goal"]["y"]

    def improvement(mean, std, best):
        z = (mean - best) / std
        return std * (z * ndtr(z) + np.exp(-z * z / 2) / np.sqrt(2 * np.pi))

    score = dict(
        log_expected_improvement=improvement,
        probability_of_improvement=lambda mean, std, best: (mean - best) / std,
        upper_confidence_bound=lambda mean, std, _: mean + 0.2**0.5 * std,
        log_variance=lambda _mean, std, _: std,
        log_window_probability=lambda mean, std, _: ndtr((goal["upper"] - constant - mean) / std)
        - ndtr((goal["lower"] - constant - mean) / std),
    )[options.get("acquisition", "log_expected_improvement")]

    def run():
        model, x, picks = first, encode(pool), []
        while True:
            mean, std = np.hstack([model.predict(x[at : at + 1000], return_std=True) for at in range(0, len(x), 1000)])
            scores = score(mean, std, model.predict(model.X_train_).max())
            if options.get("batch") == "top":
                return pool.iloc[np.argsort(-scores)[: options["count"]]]
            scores[picks] = -np.inf
            picks.append(scores.argmax())
            if len(picks) == options["count"]:
                return pool.iloc[picks]
            known = np.vstack([model.X_train_, x[picks[-1]]]), np.append(model.y_train_, mean[picks[-1]])
            model = GaussianProcessRegressor(first.kernel_, alpha=first.alpha, optimizer=None).fit(*known)

    return Trial(run, write_csv)


TASKS = tasks_of(Fitted) | {
    task.__name__: task for task in (likelihood, predict, save, load, importance, dependence, pca, suggest)
}
