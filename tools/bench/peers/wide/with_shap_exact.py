"""By every coalition, as matgpr does for up to ten features."""

from shap import ExactExplainer
from shapley import tasks_of

TASKS = tasks_of(lambda predict, background, rows: ExactExplainer(predict, background)(rows, silent=True))
