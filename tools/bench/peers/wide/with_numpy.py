"""NumPy's quickest exact Tanimoto kernel: counts are whole numbers, so single precision loses nothing."""

import numpy as np
from order import Trial
from regression import prediction_trial
from scipy.linalg import cho_solve, cholesky, solve_triangular


def bits_of(table):
    return table.drop(columns="y").to_numpy(np.float32)


def tanimoto(a, b):
    common = a @ b.T
    return np.divide(common, a.sum(1)[:, None] + b.sum(1) - common, dtype=np.float64)


def gram(order):
    bits = np.ascontiguousarray(bits_of(order.table()))
    return Trial(lambda: tanimoto(bits, bits))


def predict(order):
    train = order.table()
    known, (_, variance, noise, mean) = bits_of(train), order.learned()
    factor = cholesky(variance * tanimoto(known, known) + noise * np.eye(len(known)), lower=True)
    weights = cho_solve((factor, True), train.y - mean)

    def means_and_deviations(bits):
        cross = variance * tanimoto(known, bits)
        explained = np.square(solve_triangular(factor, cross, lower=True, check_finite=False)).sum(0)
        return mean + weights @ cross, np.sqrt(variance + noise - explained)

    return prediction_trial(order.table("test"), bits_of, means_and_deviations)


TASKS = dict(gram=gram, predict=predict)
