fig-bands:
  'axes 1, Line2D 2, style': '#333333 .'
  'axes 1, Line2D 2, x': {at: [194.3, 194.5, 199.4, 201.4, 209.5, 212.2, 212.2], n: 17, sums: [1.96022056, 3.33598699]}
  'axes 1, Line2D 2, y': {at: [-36.40551, -36.40551, -25.65324, -21.96403, -4.8974, 0.46682, 0.46682], n: 17, sums: [2.06825148, 3.42529875]}
  'axes 1, Line2D, style': '#0b7bc0 solid'
  'axes 1, Line2D, x': {at: [176.4, 176.4, 189.72406, 203.182707, 216.641353, 230.1, 230.1], n: 400, sums: [-7.56064173, -20.3356436]}
  'axes 1, Line2D, y': {at: [-73.16089, -73.16089, -45.68353, -17.92862, 9.82629, 37.58119, 37.58119], n: 400, sums: [-6.93547858, -20.13396035]}
  'axes 1, labels': y (%)
  'axes 1, limits, x': [176.4, 230.1]
  'axes 1, limits, y': [-78.69799, 43.1183]
  'axes 2, Line2D 2, style': '#333333 .'
  'axes 2, Line2D 2, x': {at: [194.3, 194.5, 199.4, 201.4, 209.5, 212.2, 212.2], n: 17, sums: [1.96022056, 3.33598699]}
  'axes 2, Line2D 2, y': {at: [-0.7362188, -0.571093, 0.0762179, -0.3590507, 0.0034699, -0.200344, 3.131388], n: 17, sums: [3.11448974, 4.21745497]}
  'axes 2, Line2D, style': '#b8569a 5 1.5 1 1.5'
  'axes 2, Line2D, x': {at: [176.4, 176.4, 189.72406, 203.182707, 216.641353, 230.1, 230.1], n: 400, sums: [-7.56064173, -20.3356436]}
  'axes 2, Line2D, y': {at: [1.9148058, 2.8751023, 2.1927557, 1.9148931, 2.2110798, 2.9110742, 2.9110742], n: 400, sums: [-0.63087058, -28.48068677]}
  'axes 2, labels': x (°F) | residual | the line | next reading
  'axes 2, limits, x': [176.4, 230.1]
  'axes 2, limits, y': [-3.2131973, 3.4335111]
  'axes 2, next reading, style': '#b8569a 5 1.5 1 1.5'
  'axes 2, next reading, x': {at: [176.4, 176.4, 189.72406, 203.182707, 216.641353, 230.1, 230.1], n: 400, sums: [-7.56064173, -20.3356436]}
  'axes 2, next reading, y': {at: [-2.9110742, -2.8751023, -2.1927557, -1.9148931, -2.2110798, -2.9110742, -1.9148058], n: 400, sums: [-0.70345995, -3.21179749]}
  'axes 2, the line, style': '#0b7bc040 #0b7bc040'
  'axes 2, the line, x': {at: [176.4, 176.4, 203.182707, 230.1, 203.317293, 176.4, 230.1], n: 803, sums: [-19.97684733, 26.94612836]}
  'axes 2, the line, y': {at: [-2.2386547, 2.191674, -0.4517048, 2.2386547, 0.4522819, 2.191674, 2.2386547], n: 803, sums: [-26.14081374, 34.59117651]}
fig-fit-line:
  'axes 1, FillBetweenPolyCollection, style': '#0b7bc038 #0b7bc038'
  'axes 1, FillBetweenPolyCollection, x': {at: [194.3, 194.3, 203.25, 212.2, 203.25, 194.3, 212.2], n: 245, sums: [5.75671846, -11.72073166]}
  'axes 1, FillBetweenPolyCollection, y': {at: [-37.078821, -35.414898, -18.241807, 1.53983, -17.337885, -35.414898, 1.53983], n: 245, sums: [5.23883486, -10.86230939]}
  'axes 1, Line2D 2, style': '#404040 .'
  'axes 1, Line2D 2, x': {at: [194.3, 194.5, 199.4, 201.4, 209.5, 212.2, 212.2], n: 17, sums: [0.0929921, 1.744296]}
  'axes 1, Line2D 2, y': {at: [-36.405505, -36.405505, -25.653237, -21.964034, -4.8974, 0.466823, 0.466823], n: 17, sums: [0.59602745, 2.18927342]}
  'axes 1, Line2D, style': '#0b7bc0 solid'
  'axes 1, Line2D, x': [194.3, 212.2]
  'axes 1, Line2D, y': [-36.246859, 0.667167]
  'axes 1, labels': y (%)
  'axes 1, limits, x': [193.584, 212.916]
  'axes 1, limits, y': [-41.713059, 6.174068]
  'axes 1, outlier, style': '#d5451b o'
  'axes 1, outlier, x': [204.6]
  'axes 1, outlier, y': [-11.874439]
  'axes 2, FillBetweenPolyCollection, style': '#0b7bc038 #0b7bc038'
  'axes 2, FillBetweenPolyCollection, x': {at: [194.3, 194.3, 203.25, 212.2, 203.25, 194.3, 212.2], n: 245, sums: [5.75671846, -11.72073166]}
  'axes 2, FillBetweenPolyCollection, y': {at: [-0.8726628, 0.8319618, -0.4519608, 0.8726628, 0.4519608, 0.8319618, 0.8726628], n: 245, sums: [-0.13385411, -3.24839138]}
  'axes 2, Line2D 2, style': '#0b7bc0 solid'
  'axes 2, Line2D 2, x': [194.3, 212.2]
  'axes 2, Line2D 2, y': [0.0, 0.0]
  'axes 2, Line2D, style': '#404040 .'
  'axes 2, Line2D, x': {at: [194.3, 194.5, 199.4, 201.4, 209.5, 212.2, 212.2], n: 17, sums: [0.0929921, 1.744296]}
  'axes 2, Line2D, y': {at: [-0.7362188, -0.571093, 0.0762179, -0.3590507, 0.0034699, -0.200344, 3.131388], n: 17, sums: [1.94366755, 2.56876398]}
  'axes 2, labels': x (°F) | residual
  'axes 2, limits, x': [193.584, 212.916]
  'axes 2, limits, y': [-1.3531489, 3.6118741]
  'axes 2, outlier, style': '#d5451b o'
  'axes 2, outlier, x': [204.6]
  'axes 2, outlier, y': [3.131388]
printed output:
  - 'by hand: StudentT(df=15, loc=2.06224, scale=0.0378948)'
  - 'module:  StudentT(df=15, loc=2.06224, scale=0.0378948)'
  - 'by hand: Normal(loc=-14.3903, scale=4.94984)'
  - 'module:  Normal(loc=-14.3903, scale=4.94984)'
  - Michelson's chi-squared 4.1; chance 0.25
  - 'The slope is 2.062 ± 0.081 % per °F (95% credible interval, N = 17, reference prior), or 2.052 ± 0.024 % per °F without the outlier at point 12 (204.6, -11.8744).'
  - 'Outlier: point 12 (204.6, -11.8744) lies too far from the line for Gaussian noise. Look for a slip in your notes; if you find none, report the result with and without.'
  - '| plain answer | without outliers'
  - slope | 2.062 | 2.052
  - 95% for the slope | 1.981 to 2.143 | 2.027 to 2.076
  - standard uncertainty of the slope | 0.038 | 0.011
  - intercept | −436.9 | −435.0
  - 95% for the intercept | −453 to −421 | −440.0 to −430.1
  - standard uncertainty of the intercept | 7.7 | 2.3
  - 95% for σ | 0.64 to 1.35 | 0.19 to 0.41
  - 'The x where y = 0 is 211.88 °F, between 211.48 and 212.30 °F (95% credible interval, 200,000 draws).'
  - 'Wrongly drawn apart, it is 212 ± 11 °F (95% credible interval, 200,000 draws).'
  - 'The unknown is 207.08 °F, between 206.39 and 207.78 °F (95% credible interval, from 2 readings and 17 standards), or 207.19 ± 0.21 °F without the outlier at point 12 (204.6, -11.8744).'
  - 'The slope is 2.062 ± 0.081 % per °F (95% credible interval, N = 17, reference prior), or 2.052 ± 0.024 % per °F without the outlier at point 12 (204.6, -11.8744).'
  - '[''outliers''] (1.981465, 2.143007) (-453.3382, -420.5405)'
  - 0.03789475 7.693765
  - '(0.6449236, 1.351206) (-445.9449, -413.4982)'
  - '[] (-24.0918, -4.688765) (850.8299, 904.9855)'
  - 4.949845 13.81546
  - '(10.97073, 72.20767) (797.5382, 857.5453)'
  - '[''disagreement''] (-26.19793, -2.582639) (844.9515, 910.8639)'
  - 4.593374 12.82052
  - '(9.615132, 37.7794) (791.0247, 864.0588)'
  - '[''outliers''] (2.060095, 2.064377) (0, 0)'
  - 0.001009807 0
  - '(0.6295714, 1.286522) (5.425805, 9.009848)'
  - '[''lack_of_fit''] (810.2649, 1256.451) (-238627.4, -148038.2)'
  - 70.10114 14232.62
  - '(558.0242, 2192.567) (-225745.1, -153687)'
  - '[''unequal_noise''] (0.9354915, 1.049691) (-0.5906955, 0.4384957)'
  - 0.0284138 0.2560718
  - '(1.154381, 1.722081) (2.480795, 4.315143)'
  - '(203.4431, 204.7963) 0.3171959'
  - 0.996595 204.3153
  - '(-0.2415372, 5.820349) 1.140656'
  - 0.7957746 2.269015
  - 4.083544 0.2525831 859.4609
  - 211.6224233 0.04068571 8.260742
  - '-1.551813'
  - 0.3907212 0.03583632
  - 0.07330477 0.3182062 0.1333913
  - '47406.94'
  - '0.6287485'
  - Not attempted yet. Replace the ... with your answer.
  - 'Correct, on all 3 inputs.'
  - Not attempted yet. Replace the ... with your answer.
  - 'Correct, on all 2 inputs.'
