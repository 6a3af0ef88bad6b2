fig-difference:
  'axes 1, Annotation 2, style': '#000000'
  'axes 1, Annotation 2, words': group b
  'axes 1, Annotation 2, x': [17.575]
  'axes 1, Annotation 2, y': [1.0]
  'axes 1, Annotation, style': '#000000'
  'axes 1, Annotation, words': group a
  'axes 1, Annotation, x': [20.1916667]
  'axes 1, Annotation, y': [0.0]
  'axes 1, Line2D 2, style': '#0b7bc0 solid |'
  'axes 1, Line2D 2, x': [16.4388196, 18.7111804]
  'axes 1, Line2D 2, y': [1.0, 1.0]
  'axes 1, Line2D, style': '#0b7bc0 solid |'
  'axes 1, Line2D, x': [18.1886692, 22.1946641]
  'axes 1, Line2D, y': [0.0, 0.0]
  'axes 1, labels': mean (inches)
  'axes 1, limits, x': [16.093469, 22.5400148]
  'axes 1, limits, y': [1.4, -0.8]
  'axes 2, 95%, style': '#0b7bc038 #0b7bc038'
  'axes 2, 95%, x': {at: [0.3072055, 0.3072055, 2.593548, 4.916733, 2.593548, 0.3072055, 4.916733], n: 119, sums: [-5.29937192, 0.12517249]}
  'axes 2, 95%, y': {at: [0.0, 0.0, 0.36131321, 0.0, 0.0, 0.0, 0.36131321], n: 119, sums: [5.60085479, 8.17623224]}
  'axes 2, None, style': '#0b7bc01a #0b7bc01a solid'
  'axes 2, None, x': {at: [-1.6617631, -1.6617631, 0.380786, 2.593548, 4.806309, -1.6617631, 6.848858], n: 103, sums: [-12.13472276, -2.58123602]}
  'axes 2, None, y': {at: [0.0, 0.0, 0.05675261, 0.34721318, 0.05598886, 0.0, 0.36131321], n: 103, sums: [-9.07045038, 7.44493637]}
  'axes 2, draws, style': '#0b7bc0 solid'
  'axes 2, draws, x': {at: [-1.6617631, -1.6617631, 0.380786, 2.593548, 4.636097, 6.848858, 6.848858], n: 102, sums: [-12.21345592, -0.62200702]}
  'axes 2, draws, y': {at: [0.0, 0.0, 0.05675261, 0.36131321, 0.05598886, 0.0, 0.36131321], n: 102, sums: [-9.07045038, 7.99606705]}
  'axes 2, labels': difference of means (inches) | density | draws | 95% | no difference
  'axes 2, limits, x': [-2.1724004, 7.359496]
  'axes 2, limits, y': [0.0, 0.37937887]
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
  - 'difference     (0.3072, 4.917)'
  - P(mu_a > mu_b) 0.986
  - 'The effect size is 0.85 ± 0.76 (95% credible interval, 100,000 draws).'
  - P(next a > next b) = 0.72
  - P(third is highest) = 0.69
  - P(fourth is highest) = 0.08
  - P(fifth is highest) = 0.23
  - 'The first group''s mean less the second''s is 2.6 ± 2.3 inches (95% credible interval, N = 15 and 15, reference prior), or 3.9 ± 1.5 inches without the outliers at reading 2 (12) and reading 15 (12) in the first group.'
  - in inches                     plain answer   without outliers
  - 95% for the difference        0.3 to 4.9     2.4 to 5.3
  - its standard uncertainty      1.1            0.68
  - P(the first mean is larger)   98.6%          above 99.9%
  - 95% for the first mean        18.2 to 22.2   20.52 to 22.38
  - 95% for the second mean       16.4 to 18.7   16.4 to 18.7
  - 95% for the ratio of σ's      1.0 to 3.0     0.43 to 1.34
  - 'In the first group: Outlier: reading 2 (12) and reading 15 (12) lie too far from the rest for Gaussian noise. Look for a slip in your notes; if you find none, report the result with and without.'
  - 'sd before / sd after: (0.8576, 3.860)'
  - 'The first group''s mean less the second''s is 1.10 ± 0.79 (95% credible interval, N = 24 and 30, reference prior).'
  - 'paired      (0.003899, 5.229)'
  - 'independent (0.3236, 4.910)'
  - '2.616667 (0.3235741, 4.909759)'
  - '0.9863352 (1.021475, 3.042554)'
  - '1.1 (0.3115635, 1.888437)'
  - '0.9962192 (0.9880796, 2.180527)'
  - '-56.6 (-121.2791, 8.079077)'
  - '0.04027362 (0.483054, 1.140481)'
  - '(0.09097582, 1.610967) (0.07290711, 1.590753)'
  - 110.1033 0.64623
  - Not attempted yet. Replace the ... with your answer.
  - 'Correct, on all 3 inputs.'
  - 'at kappa_0 = 1: 1.82'
  - 'averaged:       1.31'
quoted values:
  chance: 98.6%
  error: '0.04'
  correlation: −0.33
