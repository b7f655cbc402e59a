"""A parity plot as SVG."""

from io import StringIO

from matplotlib.figure import Figure
from order import Trial


def plot(order):
    table = order.table()

    def run():
        figure = Figure(figsize=(4, 4))
        axes = figure.add_subplot(xlabel="Measured", ylabel="Predicted")
        axes.plot(table.y, table.cheap, "o")
        axes.axline((0, 0), slope=1)
        figure.savefig(StringIO(), format="svg")

    return Trial(run)


TASKS = dict(plot=plot)
