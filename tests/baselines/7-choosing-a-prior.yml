fig-prior-draws:
  'axes 1, Line2D 2, style': '#c77c00 .'
  'axes 1, Line2D 2, x': {at: [1.0, 1.0, 4.0, 8.0, 11.0, 15.0, 15.0], n: 15, sums: [4.01484537, 2.43535994]}
  'axes 1, Line2D 2, y': {at: [9.68463856, 9.68463856, 9.95840554, 9.83711299, 9.81381184, 9.90093993, 9.95840554], n: 15, sums: [4.31451487, 2.82659446]}
  'axes 1, Line2D 3, style': '#c77c00 .'
  'axes 1, Line2D 3, x': {at: [1.0, 1.0, 4.0, 8.0, 11.0, 15.0, 15.0], n: 15, sums: [4.01484537, 2.43535994]}
  'axes 1, Line2D 3, y': {at: [9.74426727, 9.75536531, 9.88328306, 9.82243474, 9.8259504, 9.93376293, 9.93376293], n: 15, sums: [4.5401406, 2.24033236]}
  'axes 1, Line2D 4, style': '#c77c00 .'
  'axes 1, Line2D 4, x': {at: [1.0, 1.0, 4.0, 8.0, 11.0, 15.0, 15.0], n: 15, sums: [4.01484537, 2.43535994]}
  'axes 1, Line2D 4, y': {at: [9.70173208, 9.74048987, 9.91213291, 9.83187706, 9.81513243, 9.90113882, 9.94422154], n: 15, sums: [4.69282461, 2.20528466]}
  'axes 1, Line2D 5, style': '#c77c00 .'
  'axes 1, Line2D 5, x': {at: [1.0, 1.0, 4.0, 8.0, 11.0, 15.0, 15.0], n: 15, sums: [4.01484537, 2.43535994]}
  'axes 1, Line2D 5, y': {at: [9.67006777, 9.67006777, 9.92157925, 9.83863239, 9.80267151, 9.89949365, 9.92157925], n: 15, sums: [4.06268624, 2.42999574]}
  'axes 1, Line2D, style': '#c77c00 .'
  'axes 1, Line2D, x': {at: [1.0, 1.0, 4.0, 8.0, 11.0, 15.0, 15.0], n: 15, sums: [4.01484537, 2.43535994]}
  'axes 1, Line2D, y': {at: [9.7368597, 9.75014592, 9.92981574, 9.80484563, 9.78949096, 9.872183, 9.92981574], n: 15, sums: [4.39514169, 2.35346008]}
  'axes 1, labels': imagined experiment | reading
  'axes 1, limits, x': [0.3, 15.7]
  'axes 1, limits, y': [9.65565088, 9.97282243]
fig-sensitivity:
  'axes 1, Annotation 2, style': '#000000'
  'axes 1, Annotation 2, words': ours
  'axes 1, Annotation 2, x': [9.80968992]
  'axes 1, Annotation 2, y': [1.0]
  'axes 1, Annotation 3, style': '#000000'
  'axes 1, Annotation 3, words': 'ours, moved down'
  'axes 1, Annotation 3, x': [9.80658915]
  'axes 1, Annotation 3, y': [2.0]
  'axes 1, Annotation 4, style': '#000000'
  'axes 1, Annotation 4, words': '''vague'''
  'axes 1, Annotation 4, x': [9.80803839]
  'axes 1, Annotation 4, y': [3.0]
  'axes 1, Annotation 5, style': '#000000'
  'axes 1, Annotation 5, words': borrowed
  'axes 1, Annotation 5, x': [9.80803839]
  'axes 1, Annotation 5, y': [4.0]
  'axes 1, Annotation, style': '#000000'
  'axes 1, Annotation, words': reference
  'axes 1, Annotation, x': [9.81]
  'axes 1, Annotation, y': [0.0]
  'axes 1, Line2D 2, style': '#0b7bc0 solid |'
  'axes 1, Line2D 2, x': [9.79271318, 9.82666666]
  'axes 1, Line2D 2, y': [1.0, 1.0]
  'axes 1, Line2D 3, style': '#0b7bc0 solid |'
  'axes 1, Line2D 3, x': [9.7843806, 9.8287977]
  'axes 1, Line2D 3, y': [2.0, 2.0]
  'axes 1, Line2D 4, style': '#0b7bc0 solid |'
  'axes 1, Line2D 4, x': [9.64616642, 9.96991037]
  'axes 1, Line2D 4, y': [3.0, 3.0]
  'axes 1, Line2D 5, style': '#0b7bc0 solid |'
  'axes 1, Line2D 5, x': [4.8269824, 11.5230176]
  'axes 1, Line2D 5, y': [4.0, 4.0]
  'axes 1, Line2D, style': '#0b7bc0 solid |'
  'axes 1, Line2D, x': [9.79036757, 9.82963243]
  'axes 1, Line2D, y': [0.0, 0.0]
  'axes 1, labels': 'the mean, $\mu$'
  'axes 1, limits, x': [9.62674178, 9.98933501]
  'axes 1, limits, y': [4.4, -0.8]
fig-bayes-factor:
  'axes 1, Line2D 2, style': '#808080 solid'
  'axes 1, Line2D 2, x': [0.0, 1.0]
  'axes 1, Line2D 2, y': [1.0, 1.0]
  'axes 1, Line2D, style': '#404040 solid'
  'axes 1, Line2D, x': {at: [1.0e-07, 1.0e-07, 5.011872e-06, 0.0003162278, 0.01584893, 1.0, 1.0], n: 71, sums: [-7.09893367, 8.33394739]}
  'axes 1, Line2D, y': {at: [0.0307931, 0.0307931, 0.2179974, 1.731071, 12.06497, 41.13164, 43.54813], n: 71, sums: [-5.11593107, 7.43043864]}
  'axes 1, Text 2, style': '#000000'
  'axes 1, Text 2, words': 'below 1: no difference'
  'axes 1, Text 2, x': [0.98]
  'axes 1, Text 2, y': [0.7]
  'axes 1, Text, style': '#000000'
  'axes 1, Text, words': 'above 1: a difference'
  'axes 1, Text, x': [0.02]
  'axes 1, Text, y': [1.2]
  'axes 1, labels': log | Bayes factor | log
  'axes 1, limits, x': [1.0e-07, 1.0]
  'axes 1, limits, y': [0.007216892, 185.81157]
  'axes 2, FillBetweenPolyCollection, style': '#0b7bc059 #0b7bc059'
  'axes 2, FillBetweenPolyCollection, x': {at: [1.0e-07, 1.0e-07, 0.0003162278, 1.0, 0.0003162278, 1.0e-07, 1.0], n: 145, sums: [-8.35710663, -5.88140622]}
  'axes 2, FillBetweenPolyCollection, y': {at: [0.6343478, 2.3659849, 0.7939577, 2.2383795, 2.3659424, 2.3659849, 2.3659849], n: 145, sums: [10.07645085, 4.64261018]}
  'axes 2, Line2D, style': '#808080 solid'
  'axes 2, Line2D, x': [0.0, 1.0]
  'axes 2, Line2D, y': [0.0, 0.0]
  'axes 2, labels': 'prior weight, $\kappa_0$ | log | interval for $\mu$'
  'axes 2, limits, x': [1.0e-07, 1.0]
  'axes 2, limits, y': [-0.1182992, 2.4842841]
printed output:
  - 'mean  (9.6612, 9.9388)'
  - 'noise (0.01198, 0.05747)'
  - 'reference        (9.79037, 9.82963)'
  - 'ours             (9.79271, 9.82667)'
  - 'ours, moved down (9.78438, 9.82880)'
  - '''vague''          (9.6462, 9.9699)'
  - 'borrowed         (4.827, 11.52)'
  - 'NIX(mu=0.986799, kappa=3.18331, nu=7.91284, sigma2=2.16825)'
  - Not attempted yet. Replace the ... with your answer.
  - 'Correct, on all 3 inputs.'
quoted values:
  wider: '8'
  scatter: '0.001'
  alone: '0.86'
  pooled: '0.65'
