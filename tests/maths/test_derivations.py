"""Every displayed equation, read from its page's own TeX and tried on numbers.

The symbols of a section are given values here, under that section's label: from
SciPy, from Bayes' rule by brute force, or from the module. Both sides must then agree.
An equation that cannot be tried fails, so that a typo cannot hide, unless it is listed
in UNTRIED.
"""

from functools import cache

import numpy as np
import pytest
import tex
from numpy.testing import assert_allclose
from scipy import integrate, optimize, stats

import gaussian_bayes as gb
from gaussian_course import combine, compare, fit_line
from tools.contents import pages

X = np.array([1.3, 2.9, 0.4, 2.2, 1.9])
Y = np.array([2.1, 3.0, 0.9, 3.4, 2.2])  # a second group, weights, or a line's heights
N, MEAN, S = len(X), X.mean(), X.var() * len(X)
MU_0, TAU2_0, KAPPA_0, NU_0, SIGMA2_0, LAM_0 = 0.7, 1.7, 2.3, 5.5, 1.9, 1 / 1.9
MU, SIGMA2 = 1.1, 0.8  # when known; when unknown they take several values at once
MUS, SIGMA2S = np.array([0.2, 1.5, 2.4]), np.array([0.6, 2.7, 1.2])
ENDS = np.array([0.025, 0.975])


def family(make):
    """f(parameters) is a distribution, and f(x | parameters) is its density."""

    def call(first, *rest):
        if rest and isinstance(rest[0], str):
            return make(*rest[1:]).pdf(first)
        return make(first, *rest)

    return call


normal = family(lambda m, v: stats.norm(m, v**0.5))
student = family(lambda nu, m, v: stats.t(nu, m, v**0.5))
chi2 = family(lambda nu, lam=None: stats.chi2(nu, scale=(lam or nu) / nu))
inverse = family(lambda nu, v: stats.invgamma(nu / 2, scale=nu * v / 2))
COMMON = {
    r"\mathcal{N}": normal,
    r"\mathrm{St}": student,
    r"\chi^2": chi2,
    r"\chi^{-2}": inverse,
    r"\mathrm{Ga}": family(lambda a, b: stats.gamma(a, scale=1 / b)),
    **{"N": N, r"\bar x": MEAN, "S": S, "x_n": X[:, None]},
    **{r"\sum_n x_n": X.sum(), r"\sum_n x_n^2": X @ X},
    **{r"\mu_0": MU_0, r"\tau_0^2": TAU2_0, r"\kappa_0": KAPPA_0, r"\nu_0": NU_0},
    **{r"\sigma_0^2": SIGMA2_0, r"\lambda_0": LAM_0},
    # Any values will do for these.
    **{"x": SIGMA2S, "m": 0.3, "v": 1.4, r"\nu": 6.5, "a": 2.6, "b": 1.8},
}


def likelihood(mu, sigma2):
    return stats.norm.pdf(X[:, None], mu, sigma2**0.5).prod(0)


def prior(mu, sigma2):
    of_mean = normal(MU_0, sigma2 / KAPPA_0).pdf(mu)
    return of_mean * inverse(NU_0, SIGMA2_0).pdf(sigma2)


def moments(dist):
    mode = optimize.brentq(
        lambda x: dist.logpdf(x + 1e-5) - dist.logpdf(x - 1e-5), *dist.ppf(ENDS)
    )
    found = {"mean": dist.mean(), "mode": mode, "variance": dist.var()}
    return {rf"\text{{{name}}}": value for name, value in found.items()}


def updated(model, **symbols):
    """A posterior's hyperparameters, under their printed names, and its predictive."""
    after = model.update(X)
    named = {symbol: float(getattr(after, name)) for name, symbol in symbols.items()}
    return after, named | {r"x_{N+1} \mid X \sim": after.predictive()}


def unknown_mean():
    model = gb.UnknownMean(mu=MU_0, tau2=TAU2_0, known_sigma2=SIGMA2)
    after, named = updated(model, mu=r"\mu_N", tau2=r"\tau_N^2")
    posterior = normal(MU_0, TAU2_0).pdf(MUS) * likelihood(MUS, SIGMA2)
    square, linear, _ = np.polyfit(MUS, np.log(posterior), 2)
    return named | {
        **{r"\mu": MUS, r"\sigma^2": SIGMA2, "J": 1.6, "h": -0.9},
        **{"J_N": -2 * square, "h_N": linear},
        "w": (float(after.mu) - MU_0) / (MEAN - MU_0),
        r"\mu \sim": model.mean_distribution(),
        r"x_n \mid \mu \sim": normal(MUS, SIGMA2),
        r"\mu \mid X \sim": after.mean_distribution(),
        r"p(\mu \mid X)": posterior,
        r"\prod_{n=1}^N \exp": lambda terms: np.exp(terms).prod(0),
    }


def unknown_precision():
    model = gb.UnknownPrecision(nu=NU_0, lam=LAM_0, known_mu=MU)
    after, named = updated(model, nu=r"\nu_N", lam=r"\lambda_N")
    lams, of_data = 1 / SIGMA2S, likelihood(MU, SIGMA2S)
    return named | {
        **{r"\mu": MU, r"\lambda": lams, r"S_\mu": ((X - MU) ** 2).sum()},
        **{"y": SIGMA2S, "p(y)": stats.chi2.pdf(SIGMA2S, 1)},
        r"p(x \mid \mu, \lambda)": normal(MU, 1 / lams).pdf(COMMON["x"]),
        r"p(X \mid \lambda)": of_data,
        r"p(\lambda \mid X)": chi2(NU_0, LAM_0).pdf(lams) * of_data,
        r"\lambda \mid X \sim": after.precision_distribution(),
    }


def unknown_variance():
    model = gb.UnknownVariance(nu=NU_0, sigma2=SIGMA2_0, known_mu=MU)
    after, named = updated(model, nu=r"\nu_N", sigma2=r"\sigma_N^2")
    before = inverse(NU_0, SIGMA2_0)
    return named | {
        **moments(before),
        **{r"\mu": MU, r"\sigma^2": SIGMA2S, r"S_\mu": ((X - MU) ** 2).sum()},
        r"p(\sigma^2)": before.pdf(SIGMA2S),
        r"p(\sigma^2 \mid X)": before.pdf(SIGMA2S) * likelihood(MU, SIGMA2S),
        r"\sigma^2 \mid X \sim": after.variance_distribution(),
    }


def both_unknown():
    model = gb.NIX(mu=MU_0, kappa=KAPPA_0, nu=NU_0, sigma2=SIGMA2_0)
    after, named = updated(
        model, mu=r"\mu_N", kappa=r"\kappa_N", nu=r"\nu_N", sigma2=r"\sigma_N^2"
    )
    mu, kappa, nu, sigma2, _ = named.values()
    mean, variance = after.mean_distribution(), after.variance_distribution()
    marginal, _ = integrate.quad_vec(
        lambda v: prior(MUS, v) * likelihood(MUS, v), 0, np.inf, 1e-200
    )
    scatter = NU_0 * SIGMA2_0 + KAPPA_0 * (MUS - MU_0) ** 2
    kernel = SIGMA2S ** (-(NU_0 + 3) / 2) * np.exp(-scatter / (2 * SIGMA2S))
    return named | {
        **{r"\mu": MUS, r"\sigma^2": SIGMA2S, r"\sigma_N": sigma2**0.5},
        **{"h": kappa * mu, "R": nu * sigma2 - NU_0 * SIGMA2_0 - S},
        **{"a": (nu + 1) / 2, "b": (nu * sigma2 + kappa * (MUS - mu) ** 2) / 2},
        "q": stats.t.ppf(0.975, nu),
        **dict(zip(["c_-", "c_+"], stats.chi2.ppf(ENDS, nu), strict=True)),
        "Z_0": kernel / prior(MUS, SIGMA2S),
        "p(X)": float(model.log_marginal_likelihood(X).exp()),
        r"p(\mu, \sigma^2)": prior(MUS, SIGMA2S),
        r"p(X \mid \mu, \sigma^2)": likelihood(MUS, SIGMA2S),
        r"p(\mu \mid X)": marginal,
        r"\sigma^2 \sim": model.variance_distribution(),
        r"\mu \mid \sigma^2 \sim": normal(MU_0, SIGMA2S / KAPPA_0),
        r"\sigma^2 \mid X \sim": variance,
        r"\mu \mid X \sim": mean,
        r"\mu \in": mean.icdf(ENDS),
        r"\sigma^2 \in": variance.icdf(ENDS),
        r"x_{N+1} \in": after.predictive().icdf(ENDS),
        r"\frac{\mu - \mu_N}{\sigma_N/\sqrt{\kappa_N}} | X \sim": gb.StudentT(nu),
    }


def on_a_grid():
    """The density of log σ is the slope of its cdf."""
    cdf, step = inverse(NU_0, SIGMA2_0).cdf, 1e-5
    slope = (cdf(SIGMA2S * np.exp(2 * step)) - cdf(SIGMA2S / np.exp(2 * step))) / 2
    of_mean = normal(MU_0, SIGMA2S / KAPPA_0).pdf(MUS)
    return {
        r"\sigma^2": SIGMA2S,
        r"p(\mu, \sigma^2)": prior(MUS, SIGMA2S),
        r"p(\mu, \log\sigma)": of_mean * slope / step,
    }


def correlated():
    """The effective size is N over the sum of the correlations at every lag."""
    rhos = np.array([-0.4, 0.2, 0.7])
    lags = abs(np.arange(-200, 201))[:, None]
    return on_a_grid() | {r"\rho": rhos, r"N_\text{eff}": N / (rhos**lags).sum(0)}


def one_variance():
    a, b = X, Y[:4]
    test = stats.ttest_ind(a, b)
    scale = (a.mean() - b.mean()) / test.statistic
    return {
        **{"N_a": 5, "N_b": 4, "S_a": 5 * a.var(), "S_b": 4 * b.var(), r"\nu": test.df},
        **{r"\bar a": a.mean(), r"\bar b": b.mean(), "s^2": scale**2 * 20 / 9},
        r"\delta \mid X \sim": compare(a, b, equal_sd=True).belief,
    }


def two_groups():
    means = [stats.t(N - 1, x.mean(), stats.sem(x)) for x in (X, Y)]
    paired = gb.NIX.reference().update(X - Y).mean_distribution()
    vague = {"nu": 1e-9, "sigma2": 1}
    differ = gb.NIX(mu=0, kappa=KAPPA_0, **vague).log_marginal_likelihood(X)
    same = gb.UnknownVariance(known_mu=0, **vague).log_marginal_likelihood(X)
    return {
        **{"p_a": means[0].pdf, "p_b": means[1].pdf, r"\delta": MUS},
        **{
            r"\sigma_a": X.std(),
            r"\sigma_b": Y.std(),
            r"\rho": np.corrcoef(X, Y)[0, 1],
        },
        **{r"\bar d": (X - Y).mean(), "s_d": (X - Y).std(ddof=1)},
        **{r"\kappa_N": KAPPA_0 + N, "B": float((differ - same).exp())},
        r"\operatorname{Var}(a_n - b_n)": (X - Y).var(),
        r"p(\delta \mid X)": compare(X, Y).belief.log_prob(MUS).exp(),
        r"\delta \mid X \sim": paired,
    }


def weighted(uncertainties):
    """With small uncertainties the results disagree, and the belief is rescaled."""
    w, result = uncertainties**-2, combine(X, uncertainties)
    return {
        **{"W": w.sum(), r"\bar x_w": result.mean, "S_w": result.chi2},
        **{r"\sum_n w_n": w.sum(), r"\sum_n w_n x_n": w @ X},
        **{"s": X.std(ddof=1), "u_b": 0.3, "u": np.hypot(stats.sem(X), 0.3)},
        r"\sum_n w_n (x_n - \bar x_w)^2": w @ (X - np.average(X, weights=w)) ** 2,
        r"\mu \mid X \sim": result.belief,
    }


def error_bars():
    w, fit = Y**-2, fit_line(X, Y, uncertainties=Y)
    (slope, _), covariance = np.polyfit(X, Y, 1, w=1 / Y, cov="unscaled")
    d = X - np.average(X, weights=w)
    return {
        **{"b": slope, "S_x": 1 / covariance[0, 0], r"\sum_n w_n d_n^2": w @ d**2},
        r"\sum_n w_n d_n (y_n - \bar y)": w @ (d * Y),
        r"\beta \mid X \sim": gb.Normal(fit.slope, fit.slope_uncertainty),
    }


def many_groups():
    """The evidence by quadrature, and the first group's mean by the module."""
    taus = SIGMA2S
    w = 1 / (Y[:, None] ** 2 + taus**2)
    centre = (w * X[:, None]).sum(0) / w.sum(0)
    evidence, _ = integrate.quad_vec(
        lambda mu: stats.norm.pdf(X[:, None], mu, w**-0.5).prod(0), -np.inf, np.inf
    )
    group = gb.UnknownMean(mu=MU, tau2=taus**2, known_sigma2=Y[0] ** 2).update(X[0])
    return {
        **{r"\prod_n w_n": w.prod(0), r"\sum_n w_n": w.sum(0), "W": w.sum(0)},
        **{"S_w": (w * (X[:, None] - centre) ** 2).sum(0), r"p(X \mid \tau)": evidence},
        **{r"\tau": taus, r"\mu": MU, "x_n": X[0], "u_n": Y[0]},
        "B_n": (group.mu.numpy() - X[0]) / (MU - X[0]),
        r"\theta_n \mid \mu, \tau, X \sim": group.mean_distribution(),
    }


def straight_line():
    line, fit, x = gb.Line.of(X, Y), stats.linregress(X, Y), 3.7
    scatter = ((Y - fit.intercept - fit.slope * X) ** 2).sum()
    alphas, betas, at = MUS + 1, MUS[::-1], np.array([1, x])
    heights = alphas + betas * (X[:, None] - MEAN)
    of_data = stats.norm.pdf(Y[:, None], heights, SIGMA2S**0.5).prod(0)
    height = fit.intercept + fit.slope * x
    design = np.c_[np.ones(N), X]
    return {
        **{"x": x, r"\bar y": Y.mean(), "b": fit.slope, "S": scatter, "S_x": S},
        "x_n": X[0],
        **{r"\alpha": alphas, r"\beta": betas, r"\sigma^2": SIGMA2S},
        **{r"\sum_n d_n^2": S, r"\sum_n d_n (y_n - \bar y)": (X - MEAN) @ Y},
        **{"s^2": fit.stderr**2 * S, r"\hat y": fit.intercept + fit.slope * x},
        "k": at @ np.linalg.solve(design.T @ design, at),
        r"p(\alpha, \beta, \sigma^2 \mid X)": of_data / SIGMA2S,
        r"\beta \mid X \sim": line.slope_distribution(),
        r"y_n \sim": normal(heights[0], SIGMA2S),
        "v": float(line.mean_distribution(x).scale) ** 2,
        **{"M": 2, "u_x": fit_line(X, Y).x_at([height] * 2).standard_uncertainty},
        r"h \mid X \sim": line.mean_distribution(x),
        r"y \mid X \sim": line.predictive(x),
    }


SECTIONS = {
    "sec-mean sheet-mean": unknown_mean,
    "sec-precision sheet-precision": unknown_precision,
    "sec-variance sheet-variance": unknown_variance,
    "sec-nix sec-t sec-intervals sec-prior sheet-nix sheet-intervals": both_unknown,
    "sec-grid": correlated,
    "sec-draws sec-pairs sheet-difference": two_groups,
    "sheet-pooled": one_variance,
    "sec-combine sec-weighted sheet-derived sheet-weighted": lambda: weighted(Y),
    "sec-disagree sheet-disagree": lambda: weighted(Y / 10),
    "sec-line sec-slope sec-from-a-line sheet-line": straight_line,
    "sec-error-bars sheet-error-bars": error_bars,
    "sec-many-groups sheet-groups": many_groups,
    "sheet-normal": lambda: moments(normal(0.3, 1.4)),
    "sheet-chi2": lambda: moments(chi2(6.5, 0.9)) | {r"\lambda": 0.9},
    "sheet-inverse-chi2": lambda: moments(inverse(6.5, 1.4)),
    "sheet-t": lambda: moments(student(6.5, 0.3, 1.4)),
}
# What is not tried, and why: a statement by how it begins, or a section by its label.
UNTRIED = {
    "sec-gibbs": "It defines the priors.",
    r"x_n \sim = \mathcal{N}(\theta_n": "It defines the model.",
    r"\theta_n \sim = \mathcal{N}(\mu, \tau^2)": "It defines the model.",
    r"u_f^2 \approx": "It is an approximation, for any f.",
}
MEANINGS = {label: cache(f) for key, f in SECTIONS.items() for label in key.split()}
STATEMENTS = [
    found
    for path in pages().values()
    if path.suffix == ".md"
    for found in tex.statements(path.read_text("utf-8"))
]


def numbers(value):
    """A distribution is compared by its quantiles."""
    quantile = getattr(value, "icdf", None) or getattr(value, "ppf", None)
    return np.asarray(quantile(np.c_[[0.1, 0.6, 0.8]]) if quantile else value)


def check(label, statement):
    if label not in MEANINGS:
        raise tex.Unreadable(f"No values are given for the symbols under {label}.")
    values, relations = tex.sides(statement, COMMON | MEANINGS[label]())
    for i, relation in enumerate(relations):
        ratio = numbers(values[i]) / numbers(values[i + 1])
        assert relation == "=" or ratio.size > 1
        assert_allclose(ratio, 1 if relation == "=" else ratio.flat[0], rtol=1e-7)


@pytest.mark.parametrize("label, statement", STATEMENTS)
def test_a_printed_equation_holds(label, statement):
    for listed, reason in UNTRIED.items():
        if listed == label or statement.startswith(listed):
            pytest.skip(reason)
    try:
        check(label, statement)
    except tex.Unreadable as error:
        pytest.fail(
            f"{error} Mend the TeX, give its symbols values in SECTIONS, or add this "
            f"to UNTRIED: {statement}"
        )


@pytest.mark.parametrize(
    "label, statement",
    [
        ("sec-nix", r"\nu_N = \nu_O + N"),
        ("sec-nix", r"\nu_N + \nu_0 + N"),
        ("sec-nxi", r"\nu_N = \nu_0 + N"),
    ],
)
def test_a_typo_is_not_passed_over(label, statement):
    with pytest.raises(pytest.fail.Exception, match="add this to UNTRIED"):
        test_a_printed_equation_holds(label, statement)


@pytest.mark.parametrize(
    "wrong",
    [
        r"\nu_N = \nu_0 + N - 1",
        r"\mu \mid X \sim \mathrm{St}(\nu_N, \mu_N, \sigma_N/\sqrt{\kappa_N})",
        r"p(\mu \mid X) \propto b^{-a} \\ \times b^{1/2}",
        r"\mu \in \mu_N \pm 1.96\,\sigma_N/\sqrt{\kappa_N}",
    ],
)
def test_a_wrong_equation_is_caught(wrong):
    ((_, statement),) = tex.statements(f"$$ {wrong} $$")
    with pytest.raises(AssertionError, match="Not equal"):
        check("sec-nix", statement)
