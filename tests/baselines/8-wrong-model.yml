fig-minimum:
  'axes 1, labels': smallest reading | count | replicates | real data
  'axes 1, limits, x': [-47.460625, 17.137708]
  'axes 1, limits, y': [0.0, 170.1]
  'axes 1, real data, style': '#262626 solid'
  'axes 1, real data, x': [-44.0, -44.0]
  'axes 1, real data, y': [0.0, 1.0]
  'axes 1, replicates, style': '#b8569ab2 solid'
  'axes 1, replicates, x': {at: [-22.223857, -22.223857, -15.043669, -6.068434, 2.906801, 11.882036, 13.677083], n: 100, sums: [-9.56602823, 7.95082232]}
  'axes 1, replicates, y': {at: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 162.0], n: 100, sums: [-1.34460635, 2.65276316]}
fig-grid:
  'axes 1, Line2D, style': '#d5451b o'
  'axes 1, Line2D, x': {at: [25.8589884, 28.4096552, 27.3542069, 27.0903448, 28.7614713, 27.706023, 28.7614713], n: 100, sums: [-4.68454974, 9.09083858]}
  'axes 1, Line2D, y': {at: [3.3257449, 4.6425632, 4.587583, 4.2205273, 4.587583, 4.3222959, 6.1791846], n: 100, sums: [-0.33049327, 9.31584531]}
  'axes 1, QuadMesh, colour scale': [0.0, 2.6581049]
  'axes 1, QuadMesh, style': Blues
  'axes 1, QuadMesh, values': {at: [0.0, 0.0, 0.0002546, 0.0008857, 0.0003282, 1.34e-05, 2.6581049], n: 432, sums: [0.9699961, 2.57870248]}
  'axes 1, QuadMesh, x': {at: [24.6849933, 24.6849933, 26.1075541, 27.5301149, 28.9526758, 30.3752366, 30.3752366], n: 475, sums: [-14.45927057, -21.26526335]}
  'axes 1, QuadMesh, y': {at: [2.834237, 2.834237, 3.5423731, 4.6720893, 5.8302155, 7.678098, 7.678098], n: 475, sums: [-0.90593785, -16.44475351]}
  'axes 1, labels': 'centre, $\mu$ | scale of the noise, $\sigma$ | log | 3.3 | 4.1 | 5.1 | 6.3'
  'axes 1, limits, x': [24.6849933, 30.3752366]
  'axes 1, limits, y': [2.834237, 7.678098]
  'axes 2, LineCollection, style': '#000000'
  'axes 2, LineCollection, x': []
  'axes 2, LineCollection, y': []
  'axes 2, QuadMesh, colour scale': [0.0, 2.6581049]
  'axes 2, QuadMesh, style': Blues
  'axes 2, QuadMesh, values': {at: [0.0051916, 0.0051916, 0.6593346, 1.3238608, 1.9883871, 2.6529133, 2.6529133], n: 256, sums: [-2.61233949, -12.63214716]}
  'axes 2, QuadMesh, x': {at: [0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0], n: 514, sums: [-23.9584462, -18.9901105]}
  'axes 2, QuadMesh, y': {at: [0.0, 0.0, 0.6645262, 1.3290525, 1.9935787, 2.6581049, 2.6581049], n: 514, sums: [-15.44227713, -17.38119756]}
  'axes 2, labels': probability of a cell (%)
  'axes 2, limits, x': [0.0, 1.0]
  'axes 2, limits, y': [0.0, 2.6581049]
fig-systematic:
  'axes 1, Annotation 2, style': '#000000'
  'axes 1, Annotation 2, words': without the farthest 2
  'axes 1, Annotation 2, x': [27.75]
  'axes 1, Annotation 2, y': [1.0]
  'axes 1, Annotation 3, style': '#000000'
  'axes 1, Annotation 3, words': t noise
  'axes 1, Annotation 3, x': [27.486138]
  'axes 1, Annotation 3, y': [2.0]
  'axes 1, Annotation, style': '#000000'
  'axes 1, Annotation, words': Gaussian noise
  'axes 1, Annotation, x': [26.212121]
  'axes 1, Annotation, y': [0.0]
  'axes 1, Line2D 2, style': '#0b7bc0 solid |'
  'axes 1, Line2D 2, x': [26.480197, 29.019803]
  'axes 1, Line2D 2, y': [1.0, 1.0]
  'axes 1, Line2D 3, style': '#0b7bc0 solid |'
  'axes 1, Line2D 3, x': [26.210804, 28.761471]
  'axes 1, Line2D 3, y': [2.0, 2.0]
  'axes 1, Line2D, style': '#0b7bc0 solid |'
  'axes 1, Line2D, x': [23.570591, 28.853652]
  'axes 1, Line2D, y': [0.0, 0.0]
  'axes 1, Text, style': '#000000'
  'axes 1, Text, words': accepted
  'axes 1, Text, x': [33.0]
  'axes 1, Text, y': [1.02]
  'axes 1, accepted, style': '#262626 solid'
  'axes 1, accepted, x': [33.0, 33.0]
  'axes 1, accepted, y': [0.0, 1.0]
  'axes 1, labels': 'passage time (ns − 24,800)'
  'axes 1, limits, x': [23.004826, 33.565765]
  'axes 1, limits, y': [2.4, -0.8]
fig-drift:
  'axes 1, Line2D 2, style': '#262626 solid'
  'axes 1, Line2D 2, x': [0.0, 1.0]
  'axes 1, Line2D 2, y': [852.4, 852.4]
  'axes 1, Line2D 3, style': '#0b7bc0 solid'
  'axes 1, Line2D 3, x': [1.0, 20.0]
  'axes 1, Line2D 3, y': [909.0, 909.0]
  'axes 1, Line2D 4, style': '#0b7bc0 solid'
  'axes 1, Line2D 4, x': [21.0, 40.0]
  'axes 1, Line2D 4, y': [856.0, 856.0]
  'axes 1, Line2D 5, style': '#0b7bc0 solid'
  'axes 1, Line2D 5, x': [41.0, 60.0]
  'axes 1, Line2D 5, y': [845.0, 845.0]
  'axes 1, Line2D 6, style': '#0b7bc0 solid'
  'axes 1, Line2D 6, x': [61.0, 80.0]
  'axes 1, Line2D 6, y': [820.5, 820.5]
  'axes 1, Line2D 7, style': '#0b7bc0 solid'
  'axes 1, Line2D 7, x': [81.0, 100.0]
  'axes 1, Line2D 7, y': [831.5, 831.5]
  'axes 1, Line2D, style': '#737373 solid .'
  'axes 1, Line2D, x': {at: [1.0, 1.0, 25.0, 50.0, 75.0, 100.0, 100.0], n: 100, sums: [-12.94420744, 1.68289144]}
  'axes 1, Line2D, y': {at: [620.0, 850.0, 880.0, 950.0, 880.0, 870.0, 1070.0], n: 100, sums: [-1.4128911, 13.3760498]}
  'axes 1, labels': order taken | reading
  'axes 1, limits, x': [-0.98, 101.98]
  'axes 1, limits, y': [597.5, 1092.5]
fig-autocorrelation:
  'axes 1, batch means, style': '#0b7bc0 solid o'
  'axes 1, batch means, x': {at: [0.0, 0.0, 0.2, 0.4, 0.6, 0.9, 0.9], n: 10, sums: [2.06135644, 1.98589189]}
  'axes 1, batch means, y': {at: [88.8, 94.84, 94.83, 94.61, 94.16, 88.8, 94.84], n: 10, sums: [5.17681512, 3.94786202]}
  'axes 1, every reading, style': '#d5451b 2 1 s'
  'axes 1, every reading, x': {at: [0.0, 0.0, 0.2, 0.4, 0.6, 0.9, 0.9], n: 10, sums: [2.06135644, 1.98589189]}
  'axes 1, every reading, y': {at: [32.68, 95.01, 89.43, 79.88, 67.08, 32.68, 95.01], n: 10, sums: [4.57642129, 2.81101075]}
  'axes 1, labels': 'autocorrelation, $\rho$ | coverage (%) | batch means | every reading'
  'axes 1, limits, x': [-0.027, 0.927]
  'axes 1, limits, y': [0.0, 104.0]
printed output:
  - 'replicates that go as low: 0'
  - 'exactly   (23.57, 28.85)'
  - 'on a grid (23.58, 28.84)'
  - 'mu    (26.211, 28.761)'
  - 'sigma (3.615, 5.822)'
  - 'taken as exact (8.984, 11.82)'
  - 'as rounded     (9.014, 11.79)'
  - 'and its sigma  (0.6118, 3.200)'
  - '-0.868826'
  - 'true mean 10.3, t interval (10.0065, 10.0935)'
  - 'lag-1 autocorrelation: 0.535'
  - 'every reading (836.72, 868.08)'
  - 'batch means   (809.7, 895.1)'
  - '(809.7, 895.1)'
  - '  2 batches (593.2, 1112)'
  - '  5 batches (809.7, 895.1)'
  - ' 10 batches (823.21, 881.59)'
  - ' 25 batches (827.44, 877.36)'
  - '100 batches (836.72, 868.08)'
  - 'exactly   (0.7005, 1.859)'
  - 'careful   (0.7029, 1.857)'
  - 'forgetful (0.6523, 1.565)'
  - 'replicates with a larger variance: 507 of 1000'
quoted values:
  covered: 74%
  batched: 94%
