"""The tasks that any peer can do whose `fit(order, table)` gives a model with `predict(table)` and `save(path)`."""

import numpy as np
from order import Trial, encoder, rmse, write_csv

FOLDS = 5


def tasks_of(fit):
    def fit_task(order):
        train = order.table()
        # Featurizers are imported here, and so not in the timed runs.
        encoder(train)
        return Trial(
            lambda: fit(order, train),
            lambda model, path: model.save(path),
            lambda model: model.predict(order.table("test"))[0],
        )

    def held_out(order, table, train, test):
        return fit(order, table.iloc[train]).predict(table.iloc[test])[0] - table.y.to_numpy()[test]

    def cross_validate(order, table):
        rows = np.random.default_rng(0).permutation(len(table))
        errors = [held_out(order, table, np.setdiff1d(rows, test), test) for test in np.array_split(rows, FOLDS)]
        return rmse(np.concatenate(errors), 0)

    def evaluate(order):
        table = order.table()
        return Trial(lambda: cross_validate(order, table), score=float)

    def compare(order):
        table = order.table()

        def run():
            own = order.model
            first = cross_validate(order, table)
            order.model = dict(own, kernel=[dict(kind="rbf")])
            second = cross_validate(order, table)
            order.model = own
            return first, second

        return Trial(run)

    def curve(order):
        table = order.table()

        def run():
            for repeat in range(order.options["repeats"]):
                test, rest = np.split(np.random.default_rng(repeat).permutation(len(table)), [len(table) // 5])
                for size in order.options["sizes"]:
                    yield rmse(held_out(order, table, rest[: len(rest) * size // 100], test), 0)

        return Trial(lambda: list(run()), write_csv)

    return dict(fit=fit_task, evaluate=evaluate, compare=compare, curve=curve)


def prediction_trial(table, x_of, predict):
    """`predict(x)` gives means and deviations. It is called on chunks, whose size matters for the cache."""

    def in_chunks(size):
        x = x_of(table)
        return np.hstack([predict(x[at : at + size]) for at in range(0, len(x), size)])

    def write(outcome, path):
        mean, std = outcome
        write_csv(table.assign(mean=mean, std=std, lower=mean - 1.96 * std, upper=mean + 1.96 * std), path)

    others = [lambda size=size: in_chunks(size) for size in (250, 4000) if len(table) > 1000]
    return Trial(lambda: in_chunks(1000), write, lambda outcome: outcome[0], others)
