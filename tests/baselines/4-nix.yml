fig-nix-prior:
  'axes 1, Line2D 2, style': '#000000 ^'
  'axes 1, Line2D 2, x': [-2.097883, 3.763447]
  'axes 1, Line2D 2, y': [13.726169, 13.726169]
  'axes 1, Line2D, style': '#000000 .'
  'axes 1, Line2D, x': {at: [-2.585065, -0.0383, 0.296442, -2.585065, 0.574697, 0.075306, 2.114051], n: 23, sums: [7.67368573, 3.07782457]}
  'axes 1, Line2D, y': {at: [0.286829, 2.841484, 10.548746, 2.598236, 0.286829, 1.46436, 11.730547], n: 23, sums: [2.65058542, 3.34670983]}
  'axes 1, QuadContourSet 2, colour scale': [0.01, 0.85]
  'axes 1, QuadContourSet 2, style': unnamed
  'axes 1, QuadContourSet 2, values': [0.0, 1.0, 2.0, 3.0, 4.0, 5.0]
  'axes 1, QuadContourSet 2, x': {at: [-4.619332, -0.140114, -1.419197, -1.354053, 0.67929, -0.140114, 4.619332], n: 914, sums: [-15.0403123, 25.70600118]}
  'axes 1, QuadContourSet 2, y': {at: [0.185989, 0.187173, 0.317368, 0.366016, 0.419417, 0.579507, 12.959744], n: 914, sums: [15.68552794, 1.34650243]}
  'axes 1, QuadContourSet, colour scale': [0.01, 1.0]
  'axes 1, QuadContourSet, style': unnamed
  'axes 1, QuadContourSet, values': [0.0, 1.0, 2.0, 3.0, 4.0, 5.0]
  'axes 1, QuadContourSet, x': {at: [-4.619332, -0.140114, 1.345019, -2.368187, 1.128031, -0.140114, 4.619332], n: 1559, sums: [1.16468964, 6.83516951]}
  'axes 1, QuadContourSet, y': {at: [0.185989, 0.187173, 7.627963, 1.426149, 0.58925, 0.579507, 12.959744], n: 1559, sums: [17.17790746, -0.6513827]}
  'axes 1, labels': 'mean, $\mu$ | variance, $\sigma^2$'
  'axes 1, limits, x': [-5.173652, 5.173652]
  'axes 1, limits, y': [0.0, 13.726169]
  'axes 2, LineCollection, style': '#000000'
  'axes 2, LineCollection, x': []
  'axes 2, LineCollection, y': []
  'axes 2, QuadMesh, colour scale': [0.01, 1.0]
  'axes 2, QuadMesh, style': unnamed
  'axes 2, QuadMesh, values': [0.0, 1.0, 2.0, 3.0, 4.0, 5.0]
  'axes 2, QuadMesh, x': {at: [0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 1.0], n: 14, sums: [6.40877185, 6.96997102]}
  'axes 2, QuadMesh, y': {at: [0.01, 0.01, 0.03, 0.3, 0.6, 1.0, 1.0], n: 14, sums: [5.81356799, 2.83246224]}
  'axes 2, labels': 'density, against its peak | function | 1% | 3% | 10% | 30% | 60% | 85% | 100%'
  'axes 2, limits, x': [0.0, 1.0]
  'axes 2, limits, y': [0.01, 1.0]
fig-nix-posterior:
  'axes 1, QuadContourSet 2, colour scale': [0.01, 0.85]
  'axes 1, QuadContourSet 2, style': unnamed
  'axes 1, QuadContourSet 2, values': [0.0, 1.0, 2.0, 3.0, 4.0, 5.0]
  'axes 1, QuadContourSet 2, x': {at: [5.30454536, 5.42748256, 5.3354619, 5.33809633, 5.45955013, 5.43260858, 5.57613261], n: 1834, sums: [8.55740072, -15.27467694]}
  'axes 1, QuadContourSet 2, y': {at: [0.02734289, 0.02749376, 0.04047729, 0.04582352, 0.03746074, 0.04580853, 0.11669579], n: 1834, sums: [-7.86171722, 18.06383974]}
  'axes 1, QuadContourSet, colour scale': [0.01, 1.0]
  'axes 1, QuadContourSet, style': unnamed
  'axes 1, QuadContourSet, values': [0.0, 1.0, 2.0, 3.0, 4.0, 5.0]
  'axes 1, QuadContourSet, x': {at: [5.30454536, 5.42748256, 5.45319541, 5.34751626, 5.50641144, 5.43260858, 5.57613261], n: 3119, sums: [4.69720073, -74.43896016]}
  'axes 1, QuadContourSet, y': {at: [0.02734289, 0.02749376, 0.10372839, 0.06027553, 0.05645326, 0.04580853, 0.11669579], n: 3119, sums: [-0.80170613, -104.29702678]}
  'axes 1, labels': 'mean, $\mu$ | variance, $\sigma^2$'
  'axes 1, limits, x': [5.28825012, 5.59242784]
  'axes 1, limits, y': [0.02198171, 0.12205696]
  'axes 2, Line2D, style': '#0b7bc0 solid'
  'axes 2, Line2D, x': {at: [5.22732019, 5.22732019, 5.32021781, 5.44033898, 5.56046015, 5.65375565, 5.65375565], n: 244, sums: [-4.85373733, -9.41290229]}
  'axes 2, Line2D, y': {at: [0.000894, 0.000918, 0.2747713, 9.044638, 0.2747713, 0.000894, 9.044638], n: 244, sums: [13.23429784, 2.56153883]}
  'axes 2, labels': $p(\mu \mid X)$
  'axes 2, limits, x': [5.28825012, 5.59242784]
  'axes 2, limits, y': [0.0, 9.496826]
  'axes 3, Line2D, style': '#0b7bc0 solid'
  'axes 3, Line2D, x': {at: [0.002685, 0.003095, 2.15501, 20.464469, 0.288357, 0.002685, 29.371923], n: 234, sums: [5.28476122, -9.30943817]}
  'axes 3, Line2D, y': {at: [0.02222724, 0.02222724, 0.0322997, 0.06578399, 0.12183842, 0.1847216, 0.1847216], n: 234, sums: [2.86774155, -19.50629026]}
  'axes 3, labels': $p(\sigma^2 \mid X)$
  'axes 3, limits, x': [0.0, 30.840519]
  'axes 3, limits, y': [0.02198171, 0.12205696]
  'axes 4, LineCollection, style': '#000000'
  'axes 4, LineCollection, x': []
  'axes 4, LineCollection, y': []
  'axes 4, QuadMesh, colour scale': [0.01, 1.0]
  'axes 4, QuadMesh, style': unnamed
  'axes 4, QuadMesh, values': [0.0, 1.0, 2.0, 3.0, 4.0, 5.0]
  'axes 4, QuadMesh, x': {at: [0.0, 0.0, 1.0, 0.0, 1.0, 1.0, 1.0], n: 14, sums: [6.40877185, 6.96997102]}
  'axes 4, QuadMesh, y': {at: [0.01, 0.01, 0.03, 0.3, 0.6, 1.0, 1.0], n: 14, sums: [5.81356799, 2.83246224]}
  'axes 4, labels': 'density, against its peak | function | 1% | 3% | 10% | 30% | 60% | 85% | 100%'
  'axes 4, limits, x': [0.0, 1.0]
  'axes 4, limits, y': [0.01, 1.0]
fig-explore-nix:
  words: 'posterior | prior''s guess | readings'' average | 4.8 | 5.0 | 5.2 | 5.4 | 5.6 | 5.8 | 6.0 | 0.0 | 0.2 | 0.4 | 0.6 | mean, μ | variance, σ² | 5.0 | 5.5 | 6.0 | 0 | 5 | 10 | mean, μ | density | 0.0 | 0.2 | 0.4 | 0.6 | 0 | 20 | variance, σ² | density | gap, in sds | 3 | prior weight, κ₀ | 4 | readings, N | 10 | updated mean | 5.47 | updated variance | 0.149 | disagreement term | 1.21'
  slider 1: stop 3 of 0 1 2 3 4
  slider 2: stop 2 of 0.1 0.5 4 10
  slider 3: stop 1 of 6 10 20 40
  'curve 1, style': 'none #0b7bc0 10 none'
  curve 1: 'x 92 to 1628, y 37 to 648, checksum dc13e639'
  'curve 2, style': 'none #c77c00 10 40 20'
  curve 2: 'x 349 to 349, y -5000 to 5000, checksum 5d1cf352'
  'curve 3, style': 'none #009e73 10 10 15'
  curve 3: 'x 349 to 1374, y -5000 to 5000, checksum 8aecd600'
  'curve 4, style': 'none #0b7bc0 10 none'
  curve 4: 'x -198 to 958, y 20 to 345, checksum 4a88bd20'
  'curve 5, style': 'none #0b7bc0 10 none'
  curve 5: 'x 17 to 4076, y 20 to 345, checksum 9cc1810a'
  values 1: 5.00 5.00 5.00 5.00 5.00 5.00 5.00 5.00 5.00 5.00 5.00 5.00 5.00 5.00 5.00 5.00 5.21 5.21 5.22 5.22 5.20 5.21 5.21 5.21 5.13 5.16 5.18 5.20 5.08 5.11 5.14 5.17 5.43 5.43 5.43 5.43 5.40 5.41 5.42 5.43 5.26 5.31 5.36 5.39 5.16 5.22 5.29 5.35 5.64 5.64 5.65 5.65 5.60 5.62 5.64 5.64 5.39 5.47 5.54 5.59 5.24 5.33 5.43 5.52 5.85 5.86 5.86 5.87 5.80 5.83 5.85 5.86 5.52 5.62 5.72 5.79 5.33 5.43 5.58 5.69
  values 2: 0.0683 0.0622 0.0559 0.0519 0.0683 0.0622 0.0559 0.0519 0.0683 0.0622 0.0559 0.0519 0.0683 0.0622 0.0559 0.0519 0.0687 0.0626 0.0561 0.0520 0.0705 0.0638 0.0569 0.0525 0.0796 0.0719 0.0625 0.0558 0.0860 0.0791 0.0690 0.0605 0.0701 0.0636 0.0567 0.0524 0.0770 0.0687 0.0598 0.0541 0.114 0.101 0.0821 0.0675 0.139 0.130 0.108 0.0862 0.0725 0.0652 0.0577 0.0529 0.0879 0.0767 0.0646 0.0567 0.170 0.149 0.115 0.0870 0.227 0.214 0.174 0.129 0.0757 0.0676 0.0591 0.0536 0.103 0.0879 0.0713 0.0604 0.249 0.216 0.161 0.114 0.351 0.332 0.265 0.189
  values 3: 0.00 0.00 0.00 0.00 0.00 0.00 0.00 0.00 0.00 0.00 0.00 0.00 0.00 0.00 0.00 0.00 0.00464 0.00467 0.00469 0.00470 0.0218 0.0224 0.0230 0.0233 0.113 0.135 0.157 0.171 0.177 0.236 0.314 0.377 0.0185 0.0187 0.0188 0.0188 0.0870 0.0898 0.0920 0.0931 0.452 0.539 0.628 0.686 0.707 0.943 1.26 1.51 0.0417 0.0420 0.0422 0.0423 0.196 0.202 0.207 0.209 1.02 1.21 1.41 1.54 1.59 2.12 2.83 3.39 0.0742 0.0747 0.0750 0.0752 0.348 0.359 0.368 0.372 1.81 2.15 2.51 2.74 2.83 3.77 5.03 6.03
  'axes, checksum': 5c8e2d07
  'code, checksum': 94181bb1
printed output:
  - 'by hand: NIX(mu=5.44034, kappa=29.5, nu=33, sigma2=0.0565302)'
  - 'module:  NIX(mu=5.44034, kappa=29.5, nu=33, sigma2=0.0565302)'
  - '5.5251271'
  - 'raw:     scatter <= 0 in 569 sets'
  - 'centred: scatter <= 0 in 0 sets'
  - Not attempted yet. Replace the ... with your answer.
  - 'Correct, on all 3 inputs.'
quoted values:
  outside: '2'
  share: 15%
  agreeing: '0.062'
  firm: '0.216'
  loose: '0.068'
