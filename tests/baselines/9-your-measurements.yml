fig-report:
  'axes 1, Line2D, style': '#404040 .'
  'axes 1, Line2D, x': {at: [1.0, 1.0, 3.0, 5.0, 7.0, 10.0, 10.0], n: 10, sums: [2.23742755, 2.09177981]}
  'axes 1, Line2D, y': {at: [9.78, 9.79, 9.81, 9.83, 9.81, 9.81, 9.84], n: 10, sums: [2.80813702, 2.47062041]}
  'axes 1, Rectangle, style': '#0b7bc038 #0b7bc038 solid'
  'axes 1, Rectangle, x': [0.0, 1.0, 1.0, 0.0, 0.0]
  'axes 1, Rectangle, y': [9.79618111, 9.79618111, 9.82181889, 9.82181889, 9.79618111]
  'axes 1, labels': order given | reading (m/s²)
  'axes 1, limits, x': [0.0, 10.8]
  'axes 1, limits, y': [9.72481941, 9.89318059]
  'axes 2, labels': density
  'axes 2, limits, x': [0.0, 71.90059]
  'axes 2, limits, y': [9.72481941, 9.89318059]
  'axes 2, mean, style': '#0b7bc0 solid'
  'axes 2, mean, x': {at: [0.369176, 0.369176, 10.302514, 68.476749, 10.302514, 0.369176, 68.476749], n: 121, sums: [-13.3539282, -3.43533473]}
  'axes 2, mean, y': {at: [9.785926, 9.785926, 9.797463, 9.809, 9.820537, 9.832074, 9.832074], n: 121, sums: [2.64391773, -1.99255092]}
  'axes 2, next reading, style': '#b8569a 5 1.5 1 1.5'
  'axes 2, next reading, x': {at: [0.111311, 0.111311, 3.106325, 20.646517, 3.106325, 0.111311, 20.646517], n: 121, sums: [-4.38805841, -1.07769483]}
  'axes 2, next reading, y': {at: [9.73247219, 9.73247219, 9.77073609, 9.809, 9.84726391, 9.88552781, 9.88552781], n: 121, sums: [0.84046801, -5.7334697]}
  text: mean | next reading
fig-report-warning:
  'axes 1, Line2D, style': '#404040 .'
  'axes 1, Line2D, x': {at: [1.0, 1.0, 25.0, 50.0, 75.0, 100.0, 100.0], n: 100, sums: [-12.94999673, 1.49856923]}
  'axes 1, Line2D, y': {at: [299620.0, 299850.0, 299880.0, 299950.0, 299880.0, 299870.0, 300070.0], n: 100, sums: [-1.82669697, 12.26606806]}
  'axes 1, Rectangle, style': '#0b7bc038 #0b7bc038 solid'
  'axes 1, Rectangle, x': [0.0, 1.0, 1.0, 0.0, 0.0]
  'axes 1, Rectangle, y': [299809.72169, 299809.72169, 299895.07831, 299895.07831, 299809.72169]
  'axes 1, labels': order given | reading (km/s)
  'axes 1, limits, x': [0.0, 102.6]
  'axes 1, limits, y': [299524.80199, 300179.99801]
  'axes 2, labels': density
  'axes 2, limits, x': [0.0, 0.02561548]
  'axes 2, limits, y': [299524.80199, 300179.99801]
  'axes 2, mean, style': '#0b7bc0 solid'
  'axes 2, mean, x': {at: [0.000172729, 0.000172729, 0.002324282, 0.024395695, 0.002324282, 0.000172729, 0.024395695], n: 121, sums: [-12.36648394, -2.61397912]}
  'axes 2, mean, y': {at: [299775.57905, 299775.57905, 299813.98953, 299852.4, 299890.81047, 299929.22095, 299929.22095], n: 121, sums: [2.7359732, -1.75825236]}
  'axes 2, next reading, style': '#b8569a 5 1.5 1 1.5'
  'axes 2, next reading, x': {at: [1.6255e-05, 1.6255e-05, 0.000924626, 0.004908885, 0.000924626, 1.6255e-05, 0.004908885], n: 121, sums: [-3.05321238, -0.79617689]}
  'axes 2, next reading, y': {at: [299554.58362, 299554.58362, 299703.49181, 299852.4, 300001.30819, 300150.21638, 300150.21638], n: 121, sums: [0.84046801, -5.7334697]}
  text: mean | next reading
printed output:
  - 'The mean is 9.809 ± 0.013 m/s² (95% credible interval, N = 10, reference prior).'
  - in m/s² | plain answer
  - 95% for the mean | 9.796 to 9.822
  - 95% for σ | 0.012 to 0.033
  - 95% for the next reading | 9.766 to 9.852
  - 'standard deviation, s | 0.018'
  - standard uncertainty | 0.0057
  - 'The mean, 9.809 ± 0.013 m/s² (95% credible interval), lies 0.0030 m/s², or 0.031%, below the accepted 9.812 m/s²; that is 0.5 standard uncertainties, and the two agree at the 95% level.'
  - 'Read 3 readings of ''Period'' (column B). First: 2.007 (row 4, Run 1). Last: 2.004 (row 6, Run 3).'
  - '  Skipped row 3: s'
  - '  Skipped row 7: Average | 2,007'
  - row
  - 4    2.007
  - 5    2.011
  - 6    2.004
  - 'Name: Period, dtype: float64'
  - 'The mean is 299852 ± 43 km/s (95% credible interval, N = 100, reference prior), as neighbouring readings resemble each other; it is ± 16 km/s if their order means nothing.'
  - 'Runs: the readings stay high or low for long stretches, so they hold less information than independent ones. Batch means allow for that. Look for something that changed slowly. ordered=True vouches that this is the order taken; if it is not, pass ordered=False.'
  - in km/s | batch means | plain answer
  - 95% for the mean | 299810 to 299895 | 299837 to 299868
  - 95% for σ | 62 to 108 | 69 to 92
  - 95% for the next reading | 299690 to 300020 | 299690 to 300010
  - 'standard deviation, s | 79 | 79'
  - standard uncertainty | 15 | 7.9
  - '(9.796181, 9.821819) (9.766485, 9.851515) (0.01232571, 0.03271416)'
  - 0.01791957 0.005666667
  - '(809.7217, 895.0783) (686.9465, 1017.854) (62.2221, 108.2786)'
  - 79.01055 15.37156
  - '(9.474792, 10.62521) (9.070428, 11.02957) (0, 0.488326)'
  - 0.2236068 0.2929733
  - '(9.525, 10.475) (9.5, 10.5) (0, 0.7805954)'
  - 0 0.2886751
  - '(0.2689541, 2.891046) (-1.338251, 4.498251) (0.8460342, 2.245492)'
  - 1.229995 0.6334737
  - '(8.193161, 9.949773) (1651.996, 1959.023)'
  - 'The mean, 852 ± 44 (95% credible interval), lies 999148, or 100%, below the accepted 1000000 (standard uncertainty 10); that is 52566.0 standard uncertainties, and the two disagree at the 95% level.'
  - '(1601.785, 1899.015)'
  - Not attempted yet. Replace the ... with your answer.
  - '[''skew''] []'
  - 'Correct: 4.4527 to 9.3331'
