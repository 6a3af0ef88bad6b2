# What a student might type into each notebook, for test_changed_inputs.py.
# Each case replaces the first value that a visible cell gives to each name.

index:
  offset: {readings: [299792458.1, 299792457.6, 299792458.9], accepted: 299792458}
  two readings: {readings: [3.1e-9, 3.4e-9], accepted: 3.0e-9}
  nothing to compare with: {readings: [71, 80, 77], accepted: null}

1-unknown-mean:
  another class: {mu_0: 40, tau_0: 20, sigma: 3, true_level: 60}
  stubborn prior: {mu_0: 0, tau_0: 0.5, scores: [71, 80, 77]}
  flat prior: {tau_0: .inf}
  flat prior by name: {prior: gb.UnknownMean.reference(known_sigma2=100)}
  offset: {mu_0: 3.0e+8, tau_0: 2, sigma: 1, true_level: 300000001}
  tiny units: {mu_0: 6.0e-9, tau_0: 1.0e-9, sigma: 2.0e-9, true_level: 7.0e-9,
               scores: [5.1e-9, 9.0e-9, 7.7e-9, 6.2e-9, 8.3e-9]}

2-unknown-precision:
  pendulum: {x: [9.79, 9.82, 9.81, 9.80, 9.83], mu: 9.81, nu_0: 1, lam_0: 2500, guess: 50}
  vague prior: {x: [120, 95, 143], mu: 100, nu_0: 0.002, lam_0: 1}
  nearly the reference prior: {nu_0: 1.0e-12}
  reference prior: {prior: gb.UnknownPrecision.reference(known_mu=mu)}

3-unknown-variance:
  pendulum: {x: [9.81, 9.82, 9.79, 9.80, 9.83], mu: 9.81, nu_0: 1, sigma2_0: 0.0004, guess: 50}
  far prior: {nu_0: 30, sigma2_0: 4}
  no weight: {x: [9.81, 9.82, 9.79, 9.80, 9.83], mu: 9.81, nu_0: 0}
  reference prior: {nu_0: 0, sigma2_0: 0}
  reference prior by name: {prior: gb.UnknownVariance.reference(known_mu=mu)}
  tiny units: {x: [3.1e-9, 3.4e-9], mu: 3.0e-9, nu_0: 0.5, sigma2_0: 5.0e-20}

4-nix:
  scores: {x: [71, 80, 77, 52], mu_0: 65, kappa_0: 4, nu_0: 2, sigma2_0: 100,
           example: "gb.NIX(mu=50, kappa=20, nu=30, sigma2=0.01)"}
  reference prior: {x: [299792458.1, 299792457.6, 299792458.9], mu_0: 299792458,
                    kappa_0: 0, nu_0: -1, sigma2_0: 0,
                    example: "gb.NIX(mu=0, kappa=0.1, nu=1, sigma2=1e-18)"}

5-student-t:
  scores: {x: [71, 80], prior: gb.NIX.reference(), nix: "gb.NIX(mu=3e8, kappa=4, nu=1, sigma2=9)"}
  tiny units: {x: [3.1e-9, 3.4e-9, 2.9e-9], prior: "gb.NIX(mu=3e-9, kappa=1, nu=4, sigma2=1e-19)",
               nix: "gb.NIX(mu=0, kappa=1, nu=30, sigma2=1e-18)"}

6-credible-intervals:
  pendulum: {x: [9.79, 9.82, 9.81, 9.80, 9.83], mu_star: 9.8, truth: 60, sizes: [4, 8, 16]}
  three readings: {x: [299792458.1, 299792458.2, 299792458.15], mu_star: 299792458, sizes: [2, 3]}

7-choosing-a-prior:
  other units: {g: [979, 982, 981], noise: 2, nu_0: 10, mu_0: 980, doubt: 5,
                x: [120, 95, 143], mu_star: 100, sigma2: 400,
                world: "gb.NIX(mu=500, kappa=0.2, nu=20, sigma2=1e-4)"}

8-wrong-model:
  short lists: {times: [9.79, 9.82, 9.81, 9.80, 9.83, 9.78, 9.1], accepted: 9.81, dropped: 1,
                speeds: [3.1, 3.3, 3.4, 3.2, 2.9, 2.8, 3.0, 3.2, 3.5, 3.4, 3.3, 3.0]}
  fine readings: {times: [2.0132, 2.0214, 1.9981, 2.0073, 20.165, 1.9942, 2.0011, 2.0120, 2.0087],
                  accepted: 2, dropped: 1,
                  rounded: [2.01, 2.02, 2.00, 2.01, 2.03], step: 0.01,
                  speeds: [2.0132, 2.0214, 1.9981, 2.0073, 2.0165, 1.9942, 2.0011, 2.0120, 2.0087, 2.0043]}

9-your-measurements:
  offset: {readings: [299792458.1, 299792457.6, 299792458.9]}
  tiny units: {readings: [3.1e-9, 3.4e-9]}

10-comparing-groups:
  short lists: {a: [3.1e-9, 3.4e-9, 2.9e-9], b: [4.0e-9, 4.4e-9, 5.1e-9, 4.6e-9],
                groups: {one: [1, 2, 4], two: [3, 5, 4, 6]}}
  pairs: {a: [120, 95, 143, 101], b: [110, 96, 131, 90], paired: true, unit: "''"}

11-combining-measurements:
  short lists: {times: [7.1, 7.4, 7.2], swings: 5, length: 0.5, u_length: 0.01,
                values: [6.1e-9, 6.4e-9, 5.9e-9], uncertainties: [1.0e-10, 3.0e-10, 2.0e-10]}

12-straight-line:
  timestamps: {x: [1700000000, 1700000060, 1700000120, 1700000180], y: [2.1e-9, 2.4e-9, 2.5e-9, 3.0e-9]}
  error bars: {x: [1, 2, 3, 4], y: [2.1, 3.9, 6.3, 7.8], uncertainties: 0.2, through_origin: true}
  no slope: {x: [1, 2, 3, 4, 5], y: [5, 3, 6, 5, 4]}

13-nothing-conjugate:
  other units: {x: [3.1e-9, 3.4e-9, 2.9e-9], mu_0: 3.0e-9, tau_0: 1.0e-9, sigma2_0: 1.0e-19,
                values: [6.1e-9, 6.4e-9, 5.9e-9, 7.2e-9], uncertainties: [1.0e-10, 3.0e-10, 2.0e-10, 2.0e-10]}
