fig-t-draws:
  'axes 1, $\mathcal{N}$(0, 2), style': '#d5451b 2 1'
  'axes 1, $\mathcal{N}$(0, 2), x': {at: [-6.065193, -6.065193, -3.626963, 0.0, 3.626963, 6.090561, 6.090561], n: 256, sums: [0.10515245, -11.82309254]}
  'axes 1, $\mathcal{N}$(0, 2), y': {at: [2.648e-05, 2.86e-05, 0.01052262, 0.28209479, 0.01052262, 2.648e-05, 0.28209479], n: 256, sums: [14.04205289, -2.04716305]}
  'axes 1, None, style': '#7777771a #7777771a solid'
  'axes 1, None, x': {at: [-10.317927, -10.317927, -5.373912, -0.017896, 5.338121, -10.317927, 10.282136], n: 103, sums: [-12.13472276, -2.58123602]}
  'axes 1, None, y': {at: [0.0, 0.0, 0.00995143, 0.25703805, 0.00995143, 0.0, 0.25703805], n: 103, sums: [-6.02278121, 4.26411225]}
  'axes 1, St(2, 0, 2), style': '#0b7bc0 solid'
  'axes 1, St(2, 0, 2), x': {at: [-40.829329, -40.829329, -6.958469, 0.0, 6.958469, 43.793219, 43.793219], n: 112, sums: [-12.16278277, -6.07311337]}
  'axes 1, St(2, 0, 2), y': {at: [2.374e-05, 2.928e-05, 0.00526964, 0.25, 0.00526964, 2.374e-05, 0.25], n: 112, sums: [-9.80396038, 0.20818276]}
  'axes 1, draws, style': '#777777 solid'
  'axes 1, draws, x': {at: [-10.317927, -10.317927, -5.373912, -0.017896, 4.926119, 10.282136, 10.282136], n: 102, sums: [-12.21345592, -0.62200702]}
  'axes 1, draws, y': {at: [0.0, 0.0, 0.00995143, 0.25291185, 0.00995143, 0.0, 0.25703805], n: 102, sums: [-6.02278121, 5.29791419]}
  'axes 1, labels': 'mean, $\mu$ | density | draws | St(2, 0, 2) | $\mathcal{N}$(0, 2)'
  'axes 1, limits, x': [-11.553931, 11.518139]
  'axes 1, limits, y': [0.0, 0.29619953]
fig-explore-t:
  words: 'middle 95% | Student''s t | normal | −10 | −5 | 0 | 5 | 10 | 0.0 | 0.1 | 0.2 | 0.3 | 0.4 | distance from the centre, in scales | density | degrees, ν | 3 | t''s 95% interval | (−3.18, 3.18) | its width | 6.36 | times the normal''s | 1.62 | t''s mass in ±1.96 | 0.855'
  slider 1: stop 2 of 1 2 3 4 5 7 9 14 19 29 49 99
  'curve 1, style': '#0b7bc0 .25'
  curve 1: 'x 79 to 1641, y 45 to 770, checksum 46eb6c0f'
  'curve 2, style': 'none #0b7bc0 10 none'
  curve 2: 'x 79 to 738, y 588 to 770, checksum 0eff0691'
  'curve 3, style': 'none #0b7bc0 10 none'
  curve 3: 'x 982 to 1641, y 588 to 770, checksum b2e141cb'
  'curve 4, style': 'none #0b7bc0 10 none'
  curve 4: 'x -5000 to 5000, y 45 to 770, checksum ef71e4f2'
  'curve 5, style': 'none #d5451b 10 20 10'
  curve 5: 'x 597 to 1125, y 44 to 770, checksum 3f13774a'
  values 1: '(−12.7, 12.7) (−4.30, 4.30) (−3.18, 3.18) (−2.78, 2.78) (−2.57, 2.57) (−2.36, 2.36) (−2.26, 2.26) (−2.14, 2.14) (−2.09, 2.09) (−2.05, 2.05) (−2.01, 2.01) (−1.98, 1.98)'
  values 2: 25.4 8.61 6.36 5.55 5.14 4.73 4.52 4.29 4.19 4.09 4.02 3.97
  values 3: 6.48 2.20 1.62 1.42 1.31 1.21 1.15 1.09 1.07 1.04 1.03 1.01
  values 4: 0.700 0.811 0.855 0.878 0.893 0.909 0.918 0.930 0.935 0.940 0.944 0.947
  'axes, checksum': 051198ef
  'code, checksum': 94181bb1
fig-predictive:
  'axes 1, labels': density of the Earth (water = 1) | probability density | the mean | the next reading | readings
  'axes 1, limits, x': [4.6928306, 6.1878473]
  'axes 1, limits, y': [0.0, 9.49687]
  'axes 1, readings, style': '#404040 o'
  'axes 1, readings, x': {at: [4.88, 4.88, 5.3, 5.46, 5.61, 5.85, 5.85], n: 29, sums: [7.25854081, -3.41527587]}
  'axes 1, readings, y': {at: [0.025, 0.025, 0.025, 0.025, 0.025, 0.025, 0.06], n: 29, sums: [0.31845626, -0.02803741]}
  'axes 1, the mean, style': '#0b7bc0 solid'
  'axes 1, the mean, x': {at: [5.2273202, 5.2273202, 5.3202178, 5.440339, 5.5604602, 5.6537557, 5.6537557], n: 244, sums: [0.95180873, -8.39197408]}
  'axes 1, the mean, y': {at: [0.000894, 0.000918, 0.2747713, 9.044638, 0.2747713, 0.000894, 9.044638], n: 244, sums: [13.23424535, 2.56153263]}
  'axes 1, the next reading, style': '#b8569a 5 1.5 1 1.5'
  'axes 1, the next reading, x': {at: [4.2639042, 4.2639042, 4.7769481, 5.440339, 6.1037298, 6.6189711, 6.6189711], n: 244, sums: [-5.65090646, -9.54639265]}
  'axes 1, the next reading, y': {at: [0.0001619, 0.0001662, 0.0497532, 1.6377262, 0.0497532, 0.0001619, 1.6377262], n: 244, sums: [2.62742776, 0.60416083]}
printed output:
  - 'by hand: StudentT(df=2, loc=0, scale=1.41421)'
  - 'module:  StudentT(df=2, loc=0, scale=1.41421)'
  - 'StudentT(df=33, loc=5.44034, scale=0.0437753)'
  - 'StudentT(df=33, loc=5.44034, scale=0.241757)'
  - Not attempted yet. Replace the ... with your answer.
  - 'Correct, on all 3 inputs.'
quoted values:
  outside: 6%
  normal: 0.006%
  wider_3: '2.2'
  wider_20: 6.8%
  wider_30: 4.4%
