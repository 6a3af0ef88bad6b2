fig-sleep:
  'axes 1, 95% interval, style': '#0b7bc038 #0b7bc038'
  'axes 1, 95% interval, x': {at: [0.700114, 0.700114, 1.58, 2.459886, 1.58, 0.700114, 2.459886], n: 157, sums: [5.92089375, -6.63877505]}
  'axes 1, 95% interval, y': {at: [0.0, 0.0, 0.9976249, 0.0, 0.0, 0.0, 0.9976249], n: 157, sums: [-1.03494096, -7.10754398]}
  'axes 1, labels': extra sleep (hours) | density | the mean | 95% interval | next reading | no difference | readings
  'axes 1, limits, x': [-3.1394723, 6.299472]
  'axes 1, limits, y': [0.0, 1.0475061]
  'axes 1, next reading, style': '#b8569a 5 1.5 1 1.5'
  'axes 1, next reading, x': {at: [-7.285859, -7.285859, -2.5607883, 1.58, 5.720788, 10.575506, 10.575506], n: 210, sums: [-3.79551445, -23.59561431]}
  'axes 1, next reading, y': {at: [2.8e-05, 3.16e-05, 0.0066275, 0.3007952, 0.0066275, 2.8e-05, 0.3007952], n: 210, sums: [2.10376243, -4.00038607]}
  'axes 1, no difference, style': '#262626 solid'
  'axes 1, no difference, x': [0.0, 0.0]
  'axes 1, no difference, y': [0.0, 1.0]
  'axes 1, readings, style': '#404040 o'
  'axes 1, readings, x': {at: [0.0, 0.0, 1.0, 1.3, 1.4, 4.6, 4.6], n: 10, sums: [2.52591029, 2.67581942]}
  'axes 1, readings, y': {at: [0.025, 0.025, 0.025, 0.025, 0.025, 0.025, 0.06], n: 10, sums: [0.20303622, 0.05981872]}
  'axes 1, the mean, style': '#0b7bc0 solid'
  'axes 1, the mean, x': {at: [-1.0931572, -1.0931572, 0.3315053, 1.58, 2.828495, 4.292247, 4.292247], n: 210, sums: [1.62617059, -16.32264915]}
  'axes 1, the mean, y': {at: [9.27e-05, 0.0001048, 0.0219811, 0.9976249, 0.0219811, 9.27e-05, 0.9976249], n: 210, sums: [6.38353345, -12.2117494]}
fig-shortest:
  'axes 1, FillBetweenPolyCollection, style': '#0b7bc038 #0b7bc038'
  'axes 1, FillBetweenPolyCollection, x': {at: [0.5221473, 0.5221473, 1.1085153, 4.1467292, 1.1474876, 0.5221473, 4.1467292], n: 155, sums: [-4.39269574, -2.58499561]}
  'axes 1, FillBetweenPolyCollection, y': {at: [0.0, 0.0, 0.58833403, 0.0, 0.0, 0.0, 0.6091084], n: 155, sums: [-1.49708893, -7.22044942]}
  'axes 1, None, style': '#0b7bc0 solid'
  'axes 1, None, x': {at: [0.3053844, 0.3053844, 0.4720703, 1.2331933, 6.0853818, 16.994355, 16.994355], n: 185, sums: [10.71684653, -7.50792432]}
  'axes 1, None, y': {at: [5.524e-05, 6.831e-05, 0.01631902, 0.6091084, 0.00764707, 5.524e-05, 0.6091084], n: 185, sums: [-3.38713814, 4.86032003]}
  'axes 1, labels': density
  'axes 1, limits, x': [0.0588259, 7.558333]
  'axes 1, limits, y': [0.0, 0.63956382]
  'axes 2, Annotation 2, style': '#000000'
  'axes 2, Annotation 2, words': central
  'axes 2, Annotation 2, x': [2.8790047]
  'axes 2, Annotation 2, y': [1.0]
  'axes 2, Annotation 3, style': '#000000'
  'axes 2, Annotation 3, words': 'highest density for $\lambda$, inverted'
  'axes 2, Annotation 3, x': [3.969725]
  'axes 2, Annotation 3, y': [2.0]
  'axes 2, Annotation, style': '#000000'
  'axes 2, Annotation, words': highest density
  'axes 2, Annotation, x': [2.3344383]
  'axes 2, Annotation, y': [0.0]
  'axes 2, Line2D 2, style': '#0b7bc0 solid |'
  'axes 2, Line2D 2, x': [0.7157739, 5.0422356]
  'axes 2, Line2D 2, y': [1.0, 1.0]
  'axes 2, Line2D 3, style': '#0b7bc0 solid |'
  'axes 2, Line2D 3, x': [0.7828767, 7.156573]
  'axes 2, Line2D 3, y': [2.0, 2.0]
  'axes 2, Line2D, style': '#0b7bc0 solid |'
  'axes 2, Line2D, x': [0.5221473, 4.1467292]
  'axes 2, Line2D, y': [0.0, 0.0]
  'axes 2, labels': 'variance, $\sigma^2$'
  'axes 2, limits, x': [0.0588259, 7.558333]
  'axes 2, limits, y': [2.4, -0.8]
fig-repeats:
  'axes 1, Line2D 2, style': '#262626 solid'
  'axes 1, Line2D 2, x': [0.0, 1.0]
  'axes 1, Line2D 2, y': [0.0, 0.0]
  'axes 1, Line2D, style': '#d5451b x'
  'axes 1, Line2D, x': [18.0, 20.0, 27.0]
  'axes 1, Line2D, y': [-1.0567629, -0.5102059, 0.9628777]
  'axes 1, LineCollection, style': '#0b7bc0 #d5451b'
  'axes 1, LineCollection, x': {at: [1.0, 1.0, 15.0, 30.0, 45.0, 60.0, 60.0], n: 120, sums: [-0.60081629, -6.03938695]}
  'axes 1, LineCollection, y': {at: [-2.3333971, -1.20991, 0.9871075, 0.7306068, 1.098164, 1.5240635, 3.2967316], n: 120, sums: [3.75099316, -1.35659104]}
  'axes 1, labels': experiment | 95% interval for $\mu$
  'axes 1, limits, x': [-0.18, 61.18]
  'axes 1, limits, y': [-2.6149035, 3.578238]
fig-coverage:
  'axes 1, $\kappa_0, \nu_0 \to 0$, style': '#d5451b 2 1'
  'axes 1, $\kappa_0, \nu_0 \to 0$, x': {at: [2.0, 2.0, 9.0, 16.0, 23.0, 30.0, 30.0], n: 29, sums: [6.69555008, -4.4544444]}
  'axes 1, $\kappa_0, \nu_0 \to 0$, y': {at: [0.79783475, 0.79783475, 0.93449143, 0.94201328, 0.94462863, 0.94595477, 0.94595477], n: 29, sums: [9.43721219, -2.89123595]}
  'axes 1, Line2D 2, style': '#d5451b o'
  'axes 1, Line2D 2, x': [2.0, 3.0, 5.0, 10.0, 20.0, 30.0]
  'axes 1, Line2D 2, y': [0.8004, 0.8782, 0.915, 0.9354, 0.9482, 0.94645]
  'axes 1, Line2D, style': '#0b7bc0 o'
  'axes 1, Line2D, x': [2.0, 3.0, 5.0, 10.0, 20.0, 30.0]
  'axes 1, Line2D, y': [0.9493, 0.95195, 0.9486, 0.9511, 0.94855, 0.953]
  'axes 1, labels': 'readings, $N$ | coverage | 75% | 80% | 85% | 90% | 95% | 100% | reference prior | $\kappa_0, \nu_0 \to 0$'
  'axes 1, limits, x': [1.16, 30.84]
  'axes 1, limits, y': [0.79007649, 1.0]
  'axes 1, reference prior, style': '#0b7bc0 solid'
  'axes 1, reference prior, x': {at: [2.0, 2.0, 9.0, 16.0, 23.0, 30.0, 30.0], n: 29, sums: [6.69555008, -4.4544444]}
  'axes 1, reference prior, y': {at: [0.95, 0.95, 0.95, 0.95, 0.95, 0.95, 0.95], n: 29, sums: [11.26782117, -3.85697939]}
printed output:
  - 'by hand       (0.7001, 2.460)'
  - 'mean          (0.7001, 2.460)'
  - 'sd            (0.8460, 2.245)'
  - 'next reading  (-1.338, 4.498)'
  - 'highest density (0.5221, 4.147)'
  - 'central         (0.7158, 5.042)'
  - 'via precision   (0.7829, 7.157)'
  - 'confidence interval (0.700114236723, 2.45988576328)'
  - 'credible interval   (0.700114236723, 2.45988576328)'
  - one-sided p-value   0.0014164451
  - P(mu < mu* | X)     0.0014164451
  - 'N =  2: 79.8%, simulated 80.0%'
  - 'N =  3: 87.8%, simulated 87.8%'
  - 'N =  5: 91.7%, simulated 91.5%'
  - 'N = 10: 93.6%, simulated 93.5%'
  - 'N = 20: 94.4%, simulated 94.8%'
  - 'N = 30: 94.6%, simulated 94.6%'
  - 'truth drawn from the prior: 94.9%'
  - 'truth fixed at 0: 99.8%'
  - 'truth fixed at 2: 48.7%'
  - Not attempted yet. Replace the ... with your answer.
  - 'Correct, on all 3 inputs.'
quoted values:
  interval: '(0.70, 2.46)'
  worse: 0.14%
  patient: 13%
  misses: '3'
