fig-bands:
  'axes 1, Line2D 2, style': '#333333 .'
  'axes 1, Line2D 2, x': {at: [194.3, 194.5, 199.4, 201.4, 209.5, 212.2, 212.2], n: 17, sums: [1.96022056, 3.33598699]}
  'axes 1, Line2D 2, y': {at: [131.785449, 131.785449, 136.4551, 138.0573, 145.469245, 147.798898, 147.798898], n: 17, sums: [2.06825148, 3.42529875]}
  'axes 1, Line2D, style': '#0b7bc0 solid'
  'axes 1, Line2D, x': {at: [176.4, 176.4, 189.72406, 203.182707, 216.641353, 230.1, 230.1], n: 400, sums: [-7.56064173, -20.3356436]}
  'axes 1, Line2D, y': {at: [115.82279, 115.82279, 127.756055, 139.809858, 151.863661, 163.917464, 163.917464], n: 400, sums: [-6.93547858, -20.13396035]}
  'axes 1, labels': 100 log₁₀ pressure
  'axes 1, limits, x': [176.4, 230.1]
  'axes 1, limits, y': [113.418056, 166.322198]
  'axes 2, Line2D 2, style': '#333333 .'
  'axes 2, Line2D 2, x': {at: [194.3, 194.5, 199.4, 201.4, 209.5, 212.2, 212.2], n: 17, sums: [1.96022056, 3.33598699]}
  'axes 2, Line2D 2, y': {at: [-0.3197358, -0.2480225, 0.033101, -0.1559337, 0.001507, -0.0870083, 1.3599445], n: 17, sums: [3.11448974, 4.21745497]}
  'axes 2, Line2D, style': '#b8569a 5 1.5 1 1.5'
  'axes 2, Line2D, x': {at: [176.4, 176.4, 189.72406, 203.182707, 216.641353, 230.1, 230.1], n: 400, sums: [-7.56064173, -20.3356436]}
  'axes 2, Line2D, y': {at: [0.8315896, 1.2486411, 0.9523017, 0.8316275, 0.9602598, 1.2642635, 1.2642635], n: 400, sums: [-0.63087058, -28.48068677]}
  'axes 2, labels': boiling point (°F) | residual | the line | next reading
  'axes 2, limits, x': [176.4, 230.1]
  'axes 2, limits, y': [-1.3954739, 1.4911549]
  'axes 2, next reading, style': '#b8569a 5 1.5 1 1.5'
  'axes 2, next reading, x': {at: [176.4, 176.4, 189.72406, 203.182707, 216.641353, 230.1, 230.1], n: 400, sums: [-7.56064173, -20.3356436]}
  'axes 2, next reading, y': {at: [-1.2642635, -1.2486411, -0.9523017, -0.8316275, -0.9602598, -1.2642635, -0.8315896], n: 400, sums: [-0.70345995, -3.21179749]}
  'axes 2, the line, style': '#0b7bc040 #0b7bc040'
  'axes 2, the line, x': {at: [176.4, 176.4, 203.182707, 230.1, 203.317293, 176.4, 230.1], n: 803, sums: [-19.97684733, 26.94612836]}
  'axes 2, the line, y': {at: [-0.9722354, 0.9518319, -0.1961729, 0.9722354, 0.1964235, 0.9518319, 0.9722354], n: 803, sums: [-26.14081374, 34.59117651]}
fig-fit-line:
  'axes 1, FillBetweenPolyCollection, style': '#0b7bc038 #0b7bc038'
  'axes 1, FillBetweenPolyCollection, x': {at: [194.3, 194.3, 203.25, 212.2, 203.25, 194.3, 212.2], n: 245, sums: [5.75671846, -11.72073166]}
  'axes 1, FillBetweenPolyCollection, y': {at: [131.493032, 132.215664, 139.673843, 148.264899, 140.066411, 132.215664, 148.264899], n: 245, sums: [5.23883486, -10.86230939]}
  'axes 1, Line2D 2, style': '#404040 .'
  'axes 1, Line2D 2, x': {at: [194.3, 194.5, 199.4, 201.4, 209.5, 212.2, 212.2], n: 17, sums: [0.0929921, 1.744296]}
  'axes 1, Line2D 2, y': {at: [131.785449, 131.785449, 136.4551, 138.0573, 145.469245, 147.798898, 147.798898], n: 17, sums: [0.59602745, 2.18927342]}
  'axes 1, Line2D, style': '#0b7bc0 solid'
  'axes 1, Line2D, x': [194.3, 212.2]
  'axes 1, Line2D, y': [131.854348, 147.885906]
  'axes 1, labels': y
  'axes 1, limits, x': [193.584, 212.916]
  'axes 1, limits, y': [129.480407, 150.277523]
  'axes 1, outlier, style': '#d5451b o'
  'axes 1, outlier, x': [204.6]
  'axes 1, outlier, y': [142.439155]
  'axes 2, FillBetweenPolyCollection, style': '#0b7bc038 #0b7bc038'
  'axes 2, FillBetweenPolyCollection, x': {at: [194.3, 194.3, 203.25, 212.2, 203.25, 194.3, 212.2], n: 245, sums: [5.75671846, -11.72073166]}
  'axes 2, FillBetweenPolyCollection, y': {at: [-0.3789926, 0.3613164, -0.1962841, 0.3789926, 0.1962841, 0.3613164, 0.3789926], n: 245, sums: [-0.13385411, -3.24839138]}
  'axes 2, Line2D 2, style': '#0b7bc0 solid'
  'axes 2, Line2D 2, x': [194.3, 212.2]
  'axes 2, Line2D 2, y': [0.0, 0.0]
  'axes 2, Line2D, style': '#404040 .'
  'axes 2, Line2D, x': {at: [194.3, 194.5, 199.4, 201.4, 209.5, 212.2, 212.2], n: 17, sums: [0.0929921, 1.744296]}
  'axes 2, Line2D, y': {at: [-0.3197358, -0.2480225, 0.033101, -0.1559337, 0.001507, -0.0870083, 1.3599445], n: 17, sums: [1.94366755, 2.56876398]}
  'axes 2, labels': x | residual
  'axes 2, limits, x': [193.584, 212.916]
  'axes 2, limits, y': [-0.5876651, 1.568617]
  'axes 2, outlier, style': '#d5451b o'
  'axes 2, outlier, x': [204.6]
  'axes 2, outlier, y': [1.3599445]
printed output:
  - 'by hand: StudentT(df=15, loc=0.895618, scale=0.0164575)'
  - 'module:  StudentT(df=15, loc=0.895618, scale=0.0164575)'
  - 'The slope is 0.896 ± 0.035 (95% credible interval, N = 17, reference prior), or 0.891 ± 0.011 without the outlier at point 12 (204.6, 142.439).'
  - 'Outlier: point 12 (204.6, 142.439) lies too far from the line for Gaussian noise. Look for a slip in your notes; if you find none, report the result with and without.'
  - '| plain answer | without outliers'
  - 95% for the slope | 0.861 to 0.931 | 0.881 to 0.902
  - its standard uncertainty | 0.016 | 0.0049
  - 95% for the intercept | −49.3 to −35.0 | −43.5 to −39.2
  - its standard uncertainty | 3.3 | 1.0
  - 95% for σ | 0.28 to 0.59 | 0.083 to 0.179
  - '(0.8605395, 0.9306961) (-49.28612, -35.04224) (0.2800867, 0.5868214)'
  - Not attempted yet. Replace the ... with your answer.
  - 'Correct, on all 3 inputs.'
quoted values:
  every: 1.9%
  rest: 0.6%
