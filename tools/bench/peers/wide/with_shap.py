"""By permutations, with the fewest evaluations that shap allows."""

from shap import PermutationExplainer
from shapley import tasks_of

TASKS = tasks_of(
    lambda predict, background, rows: PermutationExplainer(predict, background, seed=0)(
        rows, max_evals=2 * rows.shape[1] + 1, silent=True
    )
)
