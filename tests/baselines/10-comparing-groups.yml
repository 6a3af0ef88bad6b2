fig-difference:
  'axes 1, Annotation 2, style': '#000000'
  'axes 1, Annotation 2, words': group b
  'axes 1, Annotation 2, x': [160.2]
  'axes 1, Annotation 2, y': [1.0]
  'axes 1, Annotation, style': '#000000'
  'axes 1, Annotation, words': group a
  'axes 1, Annotation, x': [218.75]
  'axes 1, Annotation, y': [0.0]
  'axes 1, Line2D 2, style': '#0b7bc0 solid |'
  'axes 1, Line2D 2, x': [132.56874, 187.83126]
  'axes 1, Line2D 2, y': [1.0, 1.0]
  'axes 1, Line2D, style': '#0b7bc0 solid |'
  'axes 1, Line2D, x': [185.56102, 251.93898]
  'axes 1, Line2D, y': [0.0, 0.0]
  'axes 1, labels': mean (g)
  'axes 1, limits, x': [125.40652, 259.10119]
  'axes 1, limits, y': [1.4, -0.8]
  'axes 2, 95%, style': '#0b7bc038 #0b7bc038'
  'axes 2, 95%, x': {at: [16.00289, 16.00289, 58.02867, 101.65328, 61.30548, 16.00289, 101.65328], n: 115, sums: [-5.85850001, 4.16922064]}
  'axes 2, 95%, y': {at: [0.0, 0.0, 0.019265715, 0.0, 0.0, 0.0, 0.019265715], n: 115, sums: [6.39045943, 9.05344064]}
  'axes 2, None, style': '#0b7bc01a #0b7bc01a solid'
  'axes 2, None, x': {at: [-23.89146, -23.89146, 15.4302, 58.02867, 100.62714, -23.89146, 139.94881], n: 103, sums: [-12.13472276, -2.58123602]}
  'axes 2, None, y': {at: [0.0, 0.0, 0.002780147, 0.019265715, 0.002954097, 0.0, 0.019265715], n: 103, sums: [-9.23201456, 7.36304333]}
  'axes 2, draws, style': '#0b7bc0 solid'
  'axes 2, draws, x': {at: [-23.89146, -23.89146, 15.4302, 58.02867, 97.35034, 139.94881, 139.94881], n: 102, sums: [-12.21345592, -0.62200702]}
  'axes 2, draws, y': {at: [0.0, 0.0, 0.002780147, 0.019149748, 0.002954097, 0.0, 0.019265715], n: 102, sums: [-9.23201456, 7.95458512]}
  'axes 2, labels': difference of means (g) | density | draws | 95% | no difference
  'axes 2, limits, x': [-33.72188, 149.77923]
  'axes 2, limits, y': [0.0, 0.020229001]
  'axes 2, no difference, style': '#262626 solid'
  'axes 2, no difference, x': [0.0, 0.0]
  'axes 2, no difference, y': [0.0, 1.0]
fig-explore-pairs:
  words: 'paired | independent | 0 | 1 | 2 | 3 | 4 | 5 | 0.0 | 0.2 | 0.4 | 0.6 | 0.8 | difference of means | density | correlation, ρ | 0.6 | paired 95% interval | (1.01, 4.22) | width, against independent | 0.699'
  slider 1: stop 6 of -0.8 -0.6 -0.3 0 0.3 0.5 0.6 0.7 0.8 0.9 0.95
  'curve 1, style': 'none #0b7bc0 10 none'
  curve 1: 'x -1229 to 2969, y 44 to 770, checksum 82015acc'
  'curve 2, style': 'none #d5451b 10 20 10'
  curve 2: 'x -644 to 2383, y 464 to 770, checksum 0478e240'
  values 1: '(−0.374, 5.61) (−0.218, 5.45) (0.0343, 5.20) (0.314, 4.92) (0.632, 4.60) (0.877, 4.36) (1.01, 4.22) (1.16, 4.07) (1.33, 3.91) (1.52, 3.72) (1.63, 3.61)'
  values 2: 1.30 1.24 1.13 1.00 0.865 0.759 0.699 0.634 0.562 0.479 0.431
  'axes, checksum': 69df281b
  'code, checksum': 94181bb1
printed output:
  - 'difference (16.00, 101.7)'
  - P(mu_a > mu_b) = 0.995
  - 'For independent groups, the effect size is 1.20, between 0.28 and 2.13 (95% credible interval, 100,000 draws).'
  - P(next a > next b) = 0.79
  - P(horsebean is best) = 0.00
  - P(linseed is best) = 0.00
  - P(soybean is best) = 0.00
  - P(sunflower is best) = 0.58
  - P(meatmeal is best) = 0.01
  - P(casein is best) = 0.41
  - 'Darwin''s 15 pairs differ by (0.003899, 5.229)'
  - 'The first group''s mean minus the second''s is 59 ± 43 g (95% credible interval, N = 12 and 10, reference prior).'
  - in g                          plain answer
  - 95% for the difference        16 to 101
  - its standard uncertainty      19
  - P(the first mean is larger)   99.5%
  - 95% for the first mean        186 to 252
  - 95% for the second mean       133 to 188
  - 95% for the ratio of σ's      0.68 to 2.56
  - '58.55 (15.61182, 101.4882)'
  - '0.9947038 (0.683732, 2.56159)'
  - '58.55 (16.92382, 100.1762)'
  - '0.9958974 (0.683732, 2.56159)'
  - '2.616667 (0.003899165, 5.229434)'
  - '0.9751485 (1.021475, 3.042554)'
  - '-56.6 (-121.2791, 8.079077)'
  - '0.04027362 (0.483054, 1.140481)'
  - '2.95 (2.24425, 3.65575)'
  - '1 (0, inf)'
  - '(0.2848782, 2.127332) (0.2898474, 2.130538)'
  - 0.4719294 0.33522
  - '62140.59'
  - Not attempted yet. Replace the ... with your answer.
  - 'Correct, on all 3 inputs.'
  - 'at kappa_0 = 1: 1.82'
  - 'averaged:       1.31'
quoted values:
  chance: 99.5%
  error: '0.02'
  correlation: −0.33
