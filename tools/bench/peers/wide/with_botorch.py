"""BoTorch's batches. The sampled forms take 128 samples, as matgpr's do: for one objective, a quarter of its default."""

from timeit import timeit

import gpytorch
import torch
from botorch.acquisition import qLogExpectedImprovement, qLogNoisyExpectedImprovement, qNegIntegratedPosteriorVariance
from botorch.acquisition.multi_objective.logei import qLogNoisyExpectedHypervolumeImprovement
from botorch.models import ModelListGP, SingleTaskGP
from botorch.optim import optimize_acqf, optimize_acqf_discrete
from botorch.sampling import SobolQMCNormalSampler
from botorch.sampling.pathwise import draw_matheron_paths
from order import Trial, encoder, write_csv

torch.set_default_dtype(torch.float64)


def given(order, target, x, y):
    """With matgpr's parameters."""
    lengths, variance, noise, mean = order.learned(target)
    kernel = gpytorch.kernels.ScaleKernel(gpytorch.kernels.MaternKernel(ard_num_dims=x.shape[1]))
    kernel.base_kernel.lengthscale, kernel.outputscale = torch.from_numpy(lengths), variance
    likelihood = gpytorch.likelihoods.GaussianLikelihood(noise_constraint=gpytorch.constraints.Positive())
    likelihood.noise = noise
    model = SingleTaskGP(x, y[:, None], likelihood=likelihood, covar_module=kernel, outcome_transform=None)
    model.mean_module.constant = mean
    return model.eval()


def suggest(order):
    train, options = order.table(), order.options
    encode, name, count = encoder(train), options.get("acquisition", ""), options["count"]
    x, y = torch.from_numpy(encode(train)), torch.from_numpy(train[order.fitted].to_numpy())
    models = [given(order, target, x, own) for target, own in zip(order.fitted, y.T)]

    def acquisition():
        sampler = SobolQMCNormalSampler(torch.Size([128]))
        if len(models) > 1:
            # Both of matgpr's forms meet this one, which BoTorch recommends for batches.
            reference = y.amin(0) - 0.1 * (y.amax(0) - y.amin(0))
            return qLogNoisyExpectedHypervolumeImprovement(ModelListGP(*models), reference, x, sampler, prune_baseline=True)
        if "noisy" in name:
            return qLogNoisyExpectedImprovement(models[0], x, sampler, prune_baseline=True)
        if name == "log_variance_reduction":
            return qNegIntegratedPosteriorVariance(models[0], choices[:256])
        return qLogExpectedImprovement(models[0], y.max(), sampler)

    if "space" in options:
        ends = torch.tensor([[float(own["lower"]), float(own["upper"])] for own in options["space"]["inputs"].values()]).T
        return Trial(lambda: optimize_acqf(acquisition(), ends, q=count, num_restarts=10, raw_samples=512)[0].numpy(), write_csv)

    choices = torch.from_numpy(encode(order.table("test")))

    @torch.no_grad()
    def seconds_a_row(size):
        """At the last pick, which is the dearest."""
        scorer = acquisition()
        scorer.set_X_pending(choices[1 - count :])
        scorer(choices[:2, None])
        return timeit(lambda: scorer(choices[:size, None]), number=1) / size

    # The size of chunks matters for the cache. For the dearest acquisitions, trying sizes would take as long as the job.
    began, size = order.clock(), 128
    if len(models) == 1 and "improvement" in name:
        size = min([own for own in (128, 512, 2048) if own <= len(choices)] or [size], key=seconds_a_row)
    tuning = order.clock() - began

    @torch.no_grad()
    def run():
        if name == "thompson_sampling":
            paths = draw_matheron_paths(models[0], torch.Size([count]))
            return choices[torch.cat([paths(chunk) for chunk in choices.split(512)], -1).argmax(-1)].numpy()
        return optimize_acqf_discrete(acquisition(), q=count, choices=choices, max_batch_size=size)[0].numpy()

    return Trial(run, write_csv, tuning=tuning)


TASKS = dict(suggest=suggest)
