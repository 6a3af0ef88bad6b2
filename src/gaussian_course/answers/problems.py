"""The word problems. Each has the data of its page."""

import math

import numpy as np
import torch

import gaussian_bayes as gb
from gaussian_course import datasets, fit_line
from gaussian_course.answers import RIGHT, Answers, Simulated, problem, slips
from gaussian_course.answers.slips import Belief

REFERENCE = gb.NIX.reference()
ENDLESS = 10_000  # readings enough that their own noise vanishes
NOT_NORMAL = "That uses the normal's 1.96. The noise is not known, so use the t."
NOT_NEXT = "That is the interval for one more reading, where the mean was asked for."
DDOF = "Your s divides by N, as NumPy's std does unless you give ddof=1. Use N − 1."
SPENT = "You divided the scatter by N. A line spends two readings, so use N − 2."
ONE_ERROR = "That is one standard error each way, which holds far less than 95%."


def _of_a_mean(post: gb.NIX) -> Answers:
    """The interval for a mean under the reference prior, and its usual slips."""
    t = post.mean_distribution()
    beliefs = {
        RIGHT: t,
        NOT_NORMAL: slips.normal(t),
        NOT_NEXT: post.predictive(),
        DDOF: slips.over_n(t),
        "You have N degrees of freedom for N − 1.": (
            gb.StudentT(t.df + 1, t.loc, t.scale)
        ),
        "That is the spread of the readings. For their mean, divide s by √N.": (
            slips.times(t, post.kappa.sqrt())
        ),
    }
    return slips.intervals(beliefs) | {
        ONE_ERROR: (t.loc - t.scale, t.loc + t.scale),
        "That holds 90%. For 95%, use the 0.975 quantile.": gb.central_interval(t, 0.9),
    }


def _difference(a: Belief, b: Belief) -> gb.Draws:
    """The belief about a − b, if they are independent."""
    of_a, of_b = _crossed(a, b)
    return gb.Draws(of_a - of_b)


def _crossed(a: Belief, b: Belief) -> tuple[torch.Tensor, ...]:
    """Every pair of their quantiles, which serves for draws and needs no seed."""
    levels = (torch.arange(400, dtype=torch.float64) + 0.5) / 400
    return tuple(torch.cartesian_prod(a.icdf(levels), b.icdf(levels)).T)


@problem
def sparrows() -> Answers:
    n, mean, error = 7, 76.4, 0.9
    post = REFERENCE.update(gb.Summary.from_sd(n=n, mean=mean, sd=error * n**0.5))
    beliefs = {
        "You took 0.9 for s. It is the standard error, which is already s/√N.": (
            gb.StudentT(n - 1, mean, error / n**0.5)
        ),
    }
    answers = _of_a_mean(post) | slips.intervals(beliefs)
    del answers[DDOF]  # there are no readings to take an s from
    return answers


@problem
def rope() -> Answers:
    loads, limit = [23.1, 24.6, 22.4, 23.8, 25.0, 22.9], 21.5
    post = REFERENCE.update(loads)
    t, s = post.predictive(), post.sigma2.sqrt()
    return {
        RIGHT: t.cdf(limit),
        "That is in per cent. Give it as a fraction of 1.": 100 * t.cdf(limit),
        DDOF: slips.over_n(t).cdf(limit),
        "That is the chance that the rope holds.": 1 - t.cdf(limit),
        "That is the chance that the mean is so low. One rope has noise of its own.": (
            post.mean_distribution().cdf(limit)
        ),
        "That takes x̄ and s for the true μ and σ. Six ropes leave doubt about both.": (
            gb.Normal(t.loc, s).cdf(limit)
        ),
        "That is a normal's tail. With σ unknown, use the t.": slips.normal(t).cdf(
            limit
        ),
        "That leaves out the doubt about μ: the factor 1 + 1/N is missing.": (
            gb.StudentT(t.df, t.loc, s).cdf(limit)
        ),
    }


@problem
def well() -> Answers:
    noise, doubt, goal = 0.8, 0.25, 0.2
    z = float(gb.Normal(0, 1).icdf(0.975))

    def needed(sd: float, prior_precision: float = doubt**-2) -> int:
        return math.ceil(noise**2 * (sd**-2 - prior_precision))

    return {
        RIGHT: needed(goal / z),
        "That falls just short. Round up.": needed(goal / z) - 1,
        "That is enough, but not the fewest: 95% is 1.96 each way, not 2.": (
            needed(goal / 2)
        ),
        "That ignores what the survey already tells you.": needed(goal / z, 0),
        "That makes the standard deviation 0.2. The interval reaches 1.96 times as "
        "far.": needed(goal),
        "That makes the whole width 0.2, where ±0.2 will do.": needed(goal / 2 / z),
    }


@problem
def balance() -> Answers:
    readings, mass = [50.03, 49.98, 50.05, 50.01, 50.04, 49.99, 50.06, 50.02], 50
    post = gb.UnknownVariance.reference(known_mu=mass).update(readings)
    variance = gb.central_interval(post.variance_distribution())
    free = gb.central_interval(REFERENCE.update(readings).variance_distribution())
    precision = 1 / variance.upper, 1 / variance.lower
    return {
        RIGHT: variance.sqrt(),
        "That is the interval for the precision, 1/σ².": precision,
        "That is the interval for σ². Take the square root of each end.": variance,
        "You measured the scatter from x̄. Here μ is known, so measure from μ.": (
            free.sqrt()
        ),
    }


@problem
def buffer() -> Answers:
    readings, guess, doubt, noise, nu = [7.27, 7.22, 7.29], 7.20, 0.02, 0.03, 6
    kappa = (noise / doubt) ** 2

    def posterior(kappa: float, sigma2: float = noise**2) -> gb.NIX:
        return gb.NIX(mu=guess, kappa=kappa, nu=nu, sigma2=sigma2).update(readings)

    def mean(kappa: float, sigma2: float = noise**2) -> gb.StudentT:
        return posterior(kappa, sigma2).mean_distribution()

    known = gb.UnknownMean(mu=guess, tau2=doubt**2, known_sigma2=noise**2)
    beliefs = {
        RIGHT: mean(kappa),
        "That is the interval for the meter's next reading. The bottle's pH is the "
        "mean.": posterior(kappa).predictive(),
        NOT_NORMAL: slips.normal(mean(kappa)),
        "That uses the three readings alone. Put what you knew into a prior.": (
            REFERENCE.update(readings).mean_distribution()
        ),
        "That takes the noise as known. It is only worth six readings.": (
            known.update(readings).mean_distribution()
        ),
        "κ₀ is upside down: it is (noise/doubt)².": mean(1 / kappa),
        "κ₀ is a ratio of variances: square noise/doubt.": mean(kappa**0.5),
        "Six is ν₀, which counts readings of the noise. κ₀ is (noise/doubt)².": mean(
            nu
        ),
        "sigma2 is a variance: square the 0.03.": mean(kappa, noise),
    }
    return slips.intervals(beliefs)


@problem
def titration() -> Answers:
    start = gb.as_float64([0.15, 21.50, 0.40, 21.85, 1.10, 22.35])
    end = gb.as_float64([21.50, 42.95, 21.85, 43.15, 22.35, 43.75])
    written = gb.as_float64([21.35, 21.45, 21.45, 22.30, 21.25, 21.40])
    sound = (written - (end - start)).abs() < 0.01
    beliefs = {
        "That trusts every volume as written. Look at them first.": (
            REFERENCE.update(written).mean_distribution()
        ),
        "You dropped the odd volume. Find its cause, and you can mend it instead.": (
            REFERENCE.update(written[sound]).mean_distribution()
        ),
    }
    return _of_a_mean(REFERENCE.update(end - start)) | slips.intervals(beliefs)


@problem
def kilns() -> Answers:
    gas = gb.as_float64([31.2, 36.8, 33.5, 29.4, 30.1, 35.9])
    electric = gb.as_float64([31.4, 27.1, 28.3, 28.0, 30.6, 29.9])
    a, b = (REFERENCE.update(x).mean_distribution() for x in (gas, electric))
    pooled, welch = slips.of_two_groups(a, b)
    beliefs = {
        "That is electric less gas: change the sign.": _difference(b, a),
        "You paired the bricks, but nothing links the first of one list to the first "
        "of the other.": REFERENCE.update(gas - electric).mean_distribution(),
        "That is the classical interval with one variance for both. Give each kiln its "
        "own.": pooled,
        "That is Welch's classical interval, which is close. The posterior's is a "
        "little wider.": welch,
        NOT_NORMAL: slips.normal(pooled),
        DDOF: _difference(slips.over_n(a), slips.over_n(b)),
        "You combined the ends of two intervals. Independent doubts add as squares.": (
            gb.StudentT(a.df, a.loc - b.loc, a.scale + b.scale)
        ),
    }
    right = Simulated(*gb.central_interval(_difference(a, b)))
    return {RIGHT: right} | slips.intervals(beliefs)


@problem
def spring() -> Answers:
    load = [50, 100, 150, 200, 250, 300]
    length = [131.2, 143.9, 154.8, 168.1, 179.2, 192.4]
    line, at = gb.Line.of(load, length), 330
    t = line.predictive(at)
    beliefs = {
        RIGHT: t,
        "That is the band for the line. A reading has noise of its own.": (
            line.mean_distribution(at)
        ),
        "That has the noise, but no doubt about the line.": (
            gb.StudentT(4, t.loc, line.residuals.norm() / 4**0.5)
        ),
        NOT_NORMAL: slips.normal(t),
        SPENT: slips.over_n(t, spent=2),
    }
    return slips.intervals(beliefs)


@problem
def half_life() -> Answers:
    values = gb.as_float64([12.71, 12.62, 12.80, 12.68])
    quoted = gb.as_float64([0.04, 0.10, 0.12, 0.06])
    u = quoted / gb.as_float64([1, 1, 1, 2])  # their coverage factors

    def mean(weights: torch.Tensor) -> gb.Normal:
        data = gb.Summary.of(values, weights=weights)
        return gb.UnknownMean.reference(known_sigma2=1).update(data).mean_distribution()

    right = mean(u**-2)
    beliefs = {
        RIGHT: right,
        "The last laboratory's 0.06 is two standard uncertainties.": mean(quoted**-2),
        "You weighted by 1/u. A weight is a precision, 1/u².": mean(1 / u),
        "That treats the four results as equally good, and ignores their "
        "uncertainties.": REFERENCE.update(values).mean_distribution(),
    }
    one = "That is one standard uncertainty each way, which holds only 68%."
    return slips.intervals(beliefs) | {
        one: (right.loc - right.scale, right.loc + right.scale)
    }


@problem
def cyclists() -> Answers:
    old = gb.as_float64([312, 287, 345, 298, 330, 276, 321])
    new = gb.as_float64([305, 284, 336, 297, 322, 271, 319])
    a, b = (REFERENCE.update(x).mean_distribution() for x in (old, new))
    pooled, _ = slips.of_two_groups(a, b)  # Welch's is the same to three digits
    beliefs = {
        "That is new less old. The time saved is old less new.": (
            REFERENCE.update(new - old).mean_distribution()
        ),
        "That treats the lists as independent groups, but each rider is in both.": (
            _difference(a, b)
        ),
        "That is the t-test for independent groups, as in SciPy's ttest_ind, but each "
        "rider is in both lists.": pooled,
    }
    return _of_a_mean(REFERENCE.update(old - new)) | slips.intervals(beliefs)


@problem
def ball() -> Answers:
    post = REFERENCE.update([1.268, 1.273, 1.270, 1.266, 1.272])
    diameter, mass = post.mean_distribution(), gb.Normal(8.36, 0.03)

    def density(d: torch.Tensor, m: torch.Tensor) -> gb.Draws:
        return gb.Draws(6 * m / (math.pi * d**3))

    d, m = _crossed(diameter, mass)
    beliefs = {
        DDOF: density(*_crossed(slips.over_n(diameter), mass)),
        "That leaves out the doubt about the mass.": density(d, mass.loc),
        "That leaves out the doubt about the diameter.": density(diameter.loc, m),
        "You took the diameter for the radius.": density(2 * d, m),
        "You used the spread of single readings. The ball has one diameter: their "
        "mean.": density(*_crossed(post.predictive(), mass)),
        "That takes the diameter's belief for a normal, as the first-order rule does. "
        "With five readings the t's tails matter, so draw from it.": (
            density(*_crossed(slips.normal(diameter), mass))
        ),
    }
    right = Simulated(*gb.central_interval(density(d, m)))
    return {RIGHT: right} | slips.intervals(beliefs)


@problem
def acetone() -> Answers:
    masses = [7.912, 7.909, 7.897, 7.896, 7.884, 7.883, 7.871, 7.868]
    line = gb.Line.of(range(1, len(masses) + 1), masses)
    beliefs = {
        RIGHT: line.mean_distribution(0),
        "That takes the readings to share one mean. Plot them in order.": (
            REFERENCE.update(masses).mean_distribution()
        ),
        "That is the mass at the first weighing, a minute after the pouring.": (
            line.mean_distribution(1)
        ),
        "That is the band for a reading. The true mass is the line's own height.": (
            line.predictive(0)
        ),
        NOT_NORMAL: slips.normal(line.mean_distribution(0)),
        SPENT: slips.over_n(line.mean_distribution(0), spent=2),
    }
    return slips.intervals(beliefs)


@problem
def photocell() -> Answers:
    frequency = [5.19, 5.49, 6.88, 7.41, 8.21]
    voltage = [0.23, 0.39, 0.92, 1.20, 1.45]
    u = gb.as_float64([0.02, 0.02, 0.03, 0.05, 0.06])
    fit = fit_line(frequency, voltage, uncertainties=u)

    intercept, slope = _crossed(fit.at(0), gb.Normal(fit.slope, fit.slope_uncertainty))
    return {
        RIGHT: Simulated(*fit.x_at([0] * ENDLESS).interval),
        "That ignores the error bars. Give them to fit_line as uncertainties.": (
            fit_line(frequency, voltage).x_at([0] * ENDLESS).interval
        ),
        "You drew the intercept and the slope apart. They are correlated, so take "
        "both from fit.sample.": gb.central_interval(gb.Draws(-intercept / slope)),
        "x_at adds the noise of a reading, but this zero is exact. Use fit.sample.": (
            fit.x_at(0).interval
        ),
    }


@problem
def iron() -> Answers:
    standards = [0, 2, 4, 6, 8, 10]
    absorbance = [0.012, 0.171, 0.358, 0.519, 0.707, 0.868]
    tablet, litres = [0.603, 0.612, 0.597], 2
    fit, mean = fit_line(standards, absorbance), sum(tablet) / len(tablet)
    unknown = fit.x_at(tablet)
    normal = gb.Normal(unknown.value, unknown.standard_uncertainty)
    return {
        RIGHT: litres * unknown.interval,
        "That is the concentration, in mg/L. The tablet went into 2 L.": (
            unknown.interval
        ),
        "That counts the tablet's mean as one reading. Give x_at all three.": (
            litres * fit.x_at(mean).interval
        ),
        "That takes the tablet's absorbance as exact. It has noise of its own.": (
            litres * fit.x_at([mean] * ENDLESS).interval
        ),
        NOT_NORMAL: litres * gb.central_interval(normal),
    }


# The exercises of the sections that are answered with numbers.


@problem
def long_tail() -> Answers:
    minutes = [6.1, 3.4, 12.8, 4.9, 2.2, 7.7, 41.0, 5.3, 9.6, 3.9]
    minutes += [15.2, 2.9, 6.8, 4.4, 10.9, 1.7, 5.8, 23.5, 8.3, 3.1]
    logs = REFERENCE.update(gb.as_float64(minutes).log())
    of_logs = gb.central_interval(logs.mean_distribution())
    return {
        RIGHT: torch.stack(of_logs).exp(),
        "That is the interval for the logarithms. Take np.exp of each end.": of_logs,
        "That is the interval for the mean, which the long tail pulls up.": (
            gb.central_interval(REFERENCE.update(minutes).mean_distribution())
        ),
        "That is the interval for one more sample.": (
            torch.stack(gb.central_interval(logs.predictive())).exp()
        ),
    }


def _on_a_grid(values: torch.Tensor, chances: torch.Tensor) -> gb.Interval:
    """The central interval, from the chance of each of some evenly spaced values."""
    below = (chances.cumsum(0) - chances / 2) / chances.sum()
    return gb.Interval(*np.interp([0.025, 0.975], below, values))


@problem
def sixth_batch() -> Answers:
    batches = datasets.michelson().reshape(5, 20, 1)
    taus = torch.linspace(0.5, 999.5, 1000, dtype=torch.float64)
    variances = batches.var(dim=1) / 20 + taus**2
    data = gb.Summary.of(batches.mean(dim=1).expand(-1, 1000), weights=1 / variances)
    log_evidence = -(variances.log().sum(0) + data.weight.log() + data.scatter) / 2
    speeds = torch.linspace(300, 1400, 551, dtype=torch.float64)

    def about_mu(variance: gb.Numbers) -> gb.Interval:
        given_tau = gb.Normal(data.mean, (1 / data.weight + variance).sqrt())
        densities = (given_tau.log_prob(speeds[:, None]) + log_evidence).exp()
        return _on_a_grid(speeds, densities.sum(1))

    return {
        RIGHT: Simulated(*about_mu(taus**2 + 50**2)),
        "That is the interval for μ. A new batch has a true mean of its own.": (
            about_mu(0)
        ),
        "That is the new batch's true mean. Its average has noise of its own.": (
            about_mu(taus**2)
        ),
        "You added τ and 50. Independent errors add as squares.": (
            about_mu((taus + 50) ** 2)
        ),
        "That leaves out τ, the spread between batches.": about_mu(50**2),
    }


@problem
def decay() -> Answers:
    minutes = gb.as_float64([0, 2, 4, 6, 8, 10, 14])[:, None, None]
    rates = gb.as_float64([98, 66, 37, 29, 12, 11, -1])[:, None, None]
    errors = gb.as_float64([8, 7, 6, 5, 5, 4, 4])[:, None, None]
    starts = torch.linspace(50, 150, 101, dtype=torch.float64)[:, None]
    lifetimes = torch.linspace(1, 10, 901, dtype=torch.float64)
    curves = gb.Normal(starts * (-minutes / lifetimes).exp(), errors)
    lifetime = _on_a_grid(lifetimes, curves.log_prob(rates).sum(0).exp().sum(0))
    return {
        RIGHT: Simulated(*lifetime * math.log(2)),
        "That is the lifetime, T. Multiply it by ln 2.": lifetime,
        "You divided by ln 2. The half-life is the shorter.": lifetime / math.log(2),
    }
