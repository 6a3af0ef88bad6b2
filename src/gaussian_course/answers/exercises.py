"""The code exercises, in the book's order."""

import torch
from torch import Tensor

import gaussian_bayes as gb
from gaussian_course import compare
from gaussian_course.answers import RIGHT, Answers, exercise, slips

DDOF = "In NumPy, std and var divide by N unless you give ddof=1."
N_IN_VARIANCE = f"You have N for N − 1 in s²: divide S by N − 1. {DDOF}"
NOT_NORMAL = "That uses the normal's 1.96. With σ unknown, use the t."

X = [[2.1, 3.4, 1.9, 2.8], [10.0, 14.0, 9.5], [-0.7, 0.2, 0.9, -1.6, 0.4, 1.1]]
Y = [[2.9, 3.7, 2.0, 3.9], [12.5, 15.0, 13.5], [0.3, 0.8, 1.1, -0.1, 1.9, 1.7]]


@exercise((25.0, 100.0, 4), (1.0, 1.0, 20), (0.04, 9.0, 3))
def posterior_sd(tau2_0: float, sigma2: float, n: int) -> Answers:
    post = gb.UnknownMean(mu=0, tau2=tau2_0, known_sigma2=sigma2).update([0] * n)
    return {
        RIGHT: post.mean_distribution().stddev,
        "That is the square of the answer: a variance, where a standard deviation "
        "was asked for.": post.tau2,
        "That is the precision J_N. The variance is one over it.": 1 / post.tau2,
        "That is σ/√N, which leaves out the prior's precision.": (sigma2 / n) ** 0.5,
        "That is the spread of the next reading, not of μ.": post.predictive().stddev,
    }


@exercise((4.0, 10.0), (3.0, 0.5), (25.0, 2.0))
def shape_and_rate(nu: float, lam: float) -> Answers:
    gamma = gb.ScaledChiSq(nu, lam)
    shape, rate = gamma.concentration, gamma.rate
    return {
        RIGHT: (shape, rate),
        "That is the scale, where the rate was asked for: invert it.": (
            shape,
            1 / rate,
        ),
        "Right numbers, wrong order: the shape comes first.": (rate, shape),
        "The mean is right, but shape and rate both need halving.": (nu, nu / lam),
    }


@exercise((X[0], 2.0, 4.0, 0.5), (X[1], 10.0, 1.0, 9.0), (X[2], 0.5, 10.0, 2.0))
def posterior_sigma2(x: Tensor, mu: float, nu_0: float, sigma2_0: float) -> Answers:
    right, from_average = (
        gb.UnknownVariance(nu=nu_0, sigma2=sigma2_0, known_mu=centre).update(x).sigma2
        for centre in (mu, x.mean())
    )
    nu = nu_0 + len(x)
    return {
        RIGHT: right,
        "You measured from x̄. Here μ is known, so measure from μ.": from_average,
        "You counted N − 1 readings. With μ known, all N count.": right * nu / (nu - 1),
        "That is a standard deviation, where a variance was asked for.": right.sqrt(),
        "That is the total scatter. Divide it by ν_N.": right * nu,
    }


@exercise(
    (X[0], 0.0, 1.0, 2.0, 2.0), (X[1], 5.0, 4.0, 3.0, 1.5), (X[2], 1.0, 0.5, 6.0, 0.3)
)
def posterior_scatter(
    x: Tensor, mu_0: float, kappa_0: float, nu_0: float, sigma2_0: float
) -> Answers:
    post = gb.NIX(mu=mu_0, kappa=kappa_0, nu=nu_0, sigma2=sigma2_0).update(x)
    right = post.nu * post.sigma2
    agreed = nu_0 * sigma2_0 + gb.Summary.of(x).scatter  # with no disagreement
    gap2 = (x.mean() - mu_0) ** 2
    weight = "The weight on (x̄ − μ₀)² is κ₀N/κ_N, not {}."
    return {
        RIGHT: right,
        "The (x̄ − μ₀)² term is missing: disagreement is scatter too.": agreed,
        "You have N for N − 1: x.var() is s², and S = (N − 1)s².": right + x.var(),
        f"S is too small by (N − 1)/N. Sum the squares directly. {DDOF}": (
            right - x.var() * (1 - 1 / len(x))
        ),
        weight.format("N"): agreed + len(x) * gap2,
        weight.format("κ₀"): agreed + kappa_0 * gap2,
        "That is σ_N². Multiply it by ν_N.": post.sigma2,
    }


@exercise((5.0, 8.0, 2.0), (29.5, 33.0, 0.06), (2.0, 3.0, 50.0))
def scale_of_mean(kappa: float, nu: float, sigma2: float) -> Answers:
    post = gb.NIX(mu=0, kappa=kappa, nu=nu, sigma2=sigma2)
    mean = post.mean_distribution()
    return {
        RIGHT: mean.scale,
        "That is the squared scale v. Torch wants its square root.": mean.scale**2,
        "That is the t's standard deviation, which exceeds its scale.": mean.stddev,
        "That is the scale for the next reading, not for μ.": post.predictive().scale,
        "You divided by ν. It is κ that counts readings of μ.": (sigma2 / nu) ** 0.5,
    }


@exercise(*zip(X, strict=True))
def next_reading_interval(x: Tensor) -> Answers:
    post, n = gb.NIX.reference().update(x), len(x)
    t = post.predictive()
    beliefs = {
        RIGHT: t,
        "That is the interval for the mean. The next reading has noise of its own.": (
            post.mean_distribution()
        ),
        "You have N degrees of freedom for N − 1.": gb.StudentT(n, t.loc, t.scale),
        N_IN_VARIANCE: slips.over_n(t),
        "You passed a variance where the scale belongs: take its square root.": (
            gb.StudentT(t.df, t.loc, t.scale**2)
        ),
        "That has the noise but no doubt about μ: the factor 1 + 1/N is missing.": (
            gb.StudentT(t.df, t.loc, x.std())
        ),
        NOT_NORMAL: slips.normal(t),
    }
    return slips.intervals(beliefs)


@exercise((0.02, 0.05), (10.0, 5.0), (3.0, 40.0))
def prior_kappa(noise: float, doubt: float) -> Answers:
    ratio = noise / doubt
    return {
        RIGHT: ratio**2,
        "Those are standard deviations. κ₀ is a ratio of variances.": ratio,
        "That is upside down: more doubt means fewer readings.": ratio**-2,
    }


@exercise(*zip(X, Y, strict=True))
def change_interval(before: Tensor, after: Tensor) -> Answers:
    post = gb.NIX.reference().update(after - before)
    t = post.mean_distribution()
    a, b = (gb.NIX.reference().update(x).mean_distribution() for x in (after, before))
    pooled, welch = slips.of_two_groups(a, b)
    unpaired = "That treats the two lists as independent groups{}. Subtract first."
    beliefs = {
        RIGHT: t,
        "That is before less after: change the sign.": gb.StudentT(
            t.df, -t.loc, t.scale
        ),
        NOT_NORMAL: slips.normal(t),
        "That is the interval for the next person's change.": post.predictive(),
        "That is the spread of the changes. For their mean, divide s by √N.": (
            gb.StudentT(t.df, t.loc, post.sigma2.sqrt())
        ),
        N_IN_VARIANCE: slips.over_n(t),
        unpaired.format(""): gb.StudentT(t.df, t.loc, pooled.scale),
        unpaired.format(", as Welch's test does"): welch,
        unpaired.format(", as compare does by default"): compare(
            after, before
        ).plain.belief,
        unpaired.format(" with one variance"): pooled,
    }
    return slips.intervals(beliefs)


@exercise(
    (X[0], [0.5, 0.2, 1.0, 0.4]), (X[1], [1.0, 3.0, 2.0]), ([5.0, 8.0], [4.0, 3.0])
)
def weighted_mean(values: Tensor, uncertainties: Tensor) -> Answers:
    def weighted_by(weights: Tensor) -> gb.UnknownMean:
        data = gb.Summary.of(values, weights=weights)
        return gb.UnknownMean.reference(known_sigma2=1).update(data)

    right = weighted_by(uncertainties**-2)
    by_u, by_variance = weighted_by(1 / uncertainties), weighted_by(uncertainties**2)
    mean, u = right.mu, right.tau2.sqrt()
    return {  # NaN stands for any number
        RIGHT: (mean, u),
        "The second number is a variance: take its square root.": (mean, u**2),
        "The mean is right. Its variance is one over the sum of the weights.": (
            (mean, torch.nan)
        ),
        "Right numbers, wrong order: the mean comes first.": (u, mean),
        "You weighted by 1/u. A weight is a precision, 1/u².": (by_u.mu, torch.nan),
        "You weighted by u², so the worst result counts most. Use 1/u².": (
            (by_variance.mu, torch.nan)
        ),
        "That is the plain mean. Weight each result by 1/u².": (
            (values.mean(), torch.nan)
        ),
    }


@exercise((X[0], Y[0]), ([1.0, 2.0, 3.0, 5.0, 8.0, 9.0], X[2]), (X[2], Y[2]))
def slope_uncertainty(x: Tensor, y: Tensor) -> Answers:
    line, n = gb.Line.of(x, y), len(x)
    u = line.slope_distribution().scale
    s = line.residuals.norm() / (n - 2) ** 0.5
    spent = "You divided S by {}. The line spends two readings, so divide by N − 2."
    return {
        RIGHT: u,
        spent.format("N − 1"): u * ((n - 2) / (n - 1)) ** 0.5,
        spent.format("N"): u * ((n - 2) / n) ** 0.5,
        "That is the squared scale. Take its square root.": u**2,
        "You measured the scatter about ȳ. The noise is the scatter about the line.": (
            u / s * (gb.Summary.of(y).scatter / (n - 2)).sqrt()
        ),
        "That is s/√N, the doubt about the height. For the slope, use s/√S_x.": (
            s / n**0.5
        ),
        "That is s, the noise in one reading. Divide it by √S_x.": s,
    }


@exercise(
    ([[1.0, x] for x in X[0]], Y[0], [0.0, 1.0], [[1.0, 0.0], [0.0, 4.0]], 2.0, 0.5),
    ([[1.0, x] for x in X[2]], Y[2], [2.0, -1.0], [[2.0, 0.5], [0.5, 1.0]], 5.0, 0.3),
)
def line_update(
    A: Tensor, y: Tensor, m_0: Tensor, K_0: Tensor, nu_0: float, sigma2_0: float
) -> Answers:
    # The prior is worth two more rows of readings, so least squares finds it all.
    root = torch.linalg.cholesky(K_0).T
    rows, readings = torch.cat([A, root]), torch.cat([y, root @ m_0])
    m_N = torch.linalg.pinv(rows) @ readings
    squares, nu = (readings - rows @ m_N) ** 2, nu_0 + len(y)
    scatter = nu_0 * sigma2_0 + squares.sum()
    return {
        RIGHT: (*m_N, scatter / nu),
        "The line is right, but its disagreement with m₀ is scatter too.": (
            (*m_N, (scatter - squares[len(y) :].sum()) / nu)
        ),
        "That is the total scatter. Divide it by ν_N.": (*m_N, scatter),
        "With a proper prior no readings are spent: ν_N is ν₀ + N.": (
            (*m_N, scatter / (nu - 2))
        ),
        "That is the least-squares line, which leaves out the prior.": (
            (*torch.linalg.pinv(A) @ y, torch.nan)
        ),
    }
