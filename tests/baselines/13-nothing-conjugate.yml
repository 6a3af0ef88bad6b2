fig-gibbs:
  'axes 1, Annotation, style': '#000000'
  'axes 1, Annotation, words': start
  'axes 1, Annotation, x': [6.1135551]
  'axes 1, Annotation, y': [0.79473]
  'axes 1, Line2D, style': '#404040 solid .'
  'axes 1, Line2D, x': {at: [5.1664764, 6.1135551, 5.4327509, 5.5734072, 5.4345339, 5.4053508, 6.1135551], n: 13, sums: [3.79248552, 3.19055748]}
  'axes 1, Line2D, y': {at: [0.20819135, 0.79473, 0.33504582, 0.38849857, 0.49525873, 0.41261221, 0.79473], n: 13, sums: [3.17112687, 2.72348616]}
  'axes 1, QuadContourSet, colour scale': [0.01, 0.9]
  'axes 1, QuadContourSet, style': unnamed
  'axes 1, QuadContourSet, values': [0.0, 1.0, 2.0, 3.0, 4.0]
  'axes 1, QuadContourSet, x': {at: [5.0095227, 5.0123567, 5.519491, 5.5821592, 5.4843741, 5.2974439, 5.7267103], n: 2769, sums: [11.9666539, -39.03609545]}
  'axes 1, QuadContourSet, y': {at: [0.13767382, 0.33219085, 0.18365829, 0.35040864, 0.24898729, 0.24372626, 0.70387917], n: 2769, sums: [6.16488848, -51.85850235]}
  'axes 1, labels': 'mean, $\mu$ | noise, $\sigma$'
  'axes 1, limits, x': [4.9463847, 6.1796213]
  'axes 1, limits, y': [0.09687613, 0.874203]
fig-explore-pooling:
  words: 'alone | partly pooled | μ | 1 | 2 | 3 | 4 | 5 | 800 | 850 | 900 | 950 | group | mean | spread between groups, τ | 14 | 95% for μ | (828, 864)'
  slider 1: stop 4 of 0 3.4 6.8 10 14 21 27 41 68 140
  'curve 1, style': 'none #777777 10 none'
  curve 1: 'x 215 to 1444, y 41 to 729, checksum 3dea65f5'
  'curve 2, style': 'none #0b7bc0 10 none'
  curve 2: 'x 276 to 1505, y 50 to 727, checksum 0b647b64'
  'curve 3, style': 'none #c77c00 10 40 20'
  curve 3: 'x 92 to 1628, y 481 to 521, checksum c91e0076'
  values 1: '(830, 856) (830, 856) (829, 858) (829, 861) (828, 864) (825, 871) (821, 876) (812, 889) (790, 913) (729, 976)'
  'axes, checksum': dc2d8935
  'code, checksum': 94181bb1
printed output:
  - 'Gibbs (5.1430, 5.5877)'
  - 'grid  (5.1351, 5.5799)'
  - '(5.1476, 5.5780)'
  - '(5.1379, 5.5950)'
  - '(5.1263, 5.5730)'
  - '(5.1487, 5.5955)'
  - '(5.1435, 5.5818)'
  - 'tau is 33, between 4 and 126 (95% credible interval, 200,000 draws).'
  - 'mu is 848, between 803 and 899 (95% credible interval, 200,000 draws).'
  - 'The first group''s mean is 885, between 839 and 936 (95% credible interval, 200,000 draws).'
  - 40.60207 24.95091 25.35844 -16.6964
  - 0.3009027 -0.7931147 848.4009 924.3056
  - Not attempted yet. Replace the ... with your answer.
  - 'Correct: 703.42 to 997.28'
  - Not attempted yet. Replace the ... with your answer.
  - 'share inside the edges: 1.0000'
  - 'Correct: 2.4806 to 3.5749'
