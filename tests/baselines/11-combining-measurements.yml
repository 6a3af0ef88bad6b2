fig-budget:
  'axes 1, None, style': '#0b7bc01a #0b7bc01a solid'
  'axes 1, None, x': {at: [9.71932371, 9.71932371, 9.7575564, 9.79897514, 9.84039389, 9.71932371, 9.87862658], n: 103, sums: [-12.13472276, -2.58123602]}
  'axes 1, None, y': {at: [0.0, 0.0, 3.8386, 17.176401, 3.722469, 0.0, 17.433772], n: 103, sums: [-9.12708196, 7.66822717]}
  'axes 1, draws, style': '#0b7bc0 solid'
  'axes 1, draws, x': {at: [9.71932371, 9.71932371, 9.7575564, 9.79897514, 9.83720783, 9.87862658, 9.87862658], n: 102, sums: [-12.21345592, -0.62200702]}
  'axes 1, draws, y': {at: [0.0, 0.0, 3.8386, 17.433772, 3.722469, 0.0, 17.433772], n: 102, sums: [-9.12708196, 8.16511288]}
  'axes 1, first order, style': '#d5451b 2 1'
  'axes 1, first order, x': {at: [9.70280699, 9.70280699, 9.74144684, 9.79892515, 9.85640345, 9.89544531, 9.89544531], n: 256, sums: [-2.64254185, -12.5729662]}
  'axes 1, first order, y': {at: [0.001671, 0.001805, 0.663993, 17.800585, 0.663993, 0.001671, 17.800585], n: 256, sums: [14.04205289, -2.04716305]}
  'axes 1, labels': density | draws | first order
  'axes 1, limits, x': [9.70976553, 9.88818475]
  'axes 1, limits, y': [0.0, 18.690615]
  'axes 2, Annotation 2, style': '#000000'
  'axes 2, Annotation 2, words': length alone
  'axes 2, Annotation 2, x': [9.79900573]
  'axes 2, Annotation 2, y': [1.0]
  'axes 2, Annotation 3, style': '#000000'
  'axes 2, Annotation 3, words': timing alone
  'axes 2, Annotation 3, x': [9.79891898]
  'axes 2, Annotation 3, y': [2.0]
  'axes 2, Annotation, style': '#000000'
  'axes 2, Annotation, words': both
  'axes 2, Annotation, x': [9.79901201]
  'axes 2, Annotation, y': [0.0]
  'axes 2, Line2D 2, style': '#0b7bc0 solid |'
  'axes 2, Line2D 2, x': [9.76081033, 9.83720113]
  'axes 2, Line2D 2, y': [1.0, 1.0]
  'axes 2, Line2D 3, style': '#0b7bc0 solid |'
  'axes 2, Line2D 3, x': [9.77431742, 9.82352053]
  'axes 2, Line2D 3, y': [2.0, 2.0]
  'axes 2, Line2D, style': '#0b7bc0 solid |'
  'axes 2, Line2D, x': [9.75364035, 9.84438366]
  'axes 2, Line2D, y': [0.0, 0.0]
  'axes 2, labels': $g$ (m/s²)
  'axes 2, limits, x': [9.70976553, 9.88818475]
  'axes 2, limits, y': [2.4, -0.8]
fig-combine:
  'axes 1, Line2D 2, style': '#404040 _'
  'axes 1, Line2D 2, x': [1.0, 2.0, 3.0, 4.0, 5.0]
  'axes 1, Line2D 2, y': [885.53782, 842.32328, 827.31117, 807.07428, 819.37619]
  'axes 1, Line2D 3, style': '#404040 _'
  'axes 1, Line2D 3, x': [1.0, 2.0, 3.0, 4.0, 5.0]
  'axes 1, Line2D 3, y': [932.46218, 869.67672, 862.68883, 833.92572, 843.62381]
  'axes 1, Line2D 4, style': '#0b7bc0 solid'
  'axes 1, Line2D 4, x': [0.0, 1.0]
  'axes 1, Line2D 4, y': [842.67956, 842.67956]
  'axes 1, Line2D, style': '#404040 .'
  'axes 1, Line2D, x': [1.0, 2.0, 3.0, 4.0, 5.0]
  'axes 1, Line2D, y': [909.0, 856.0, 845.0, 820.5, 831.5]
  'axes 1, LineCollection, style': '#404040'
  'axes 1, LineCollection, x': {at: [1.0, 1.0, 2.0, 3.0, 4.0, 5.0, 5.0], n: 10, sums: [1.9894201, 1.84852296]}
  'axes 1, LineCollection, y': {at: [807.07428, 885.53782, 842.32328, 827.31117, 807.07428, 843.62381, 932.46218], n: 10, sums: [3.32989697, 2.94385088]}
  'axes 1, Rectangle, style': '#0b7bc038 #0b7bc038 solid'
  'axes 1, Rectangle, x': [0.0, 1.0, 1.0, 0.0, 0.0]
  'axes 1, Rectangle, y': [817.40695, 817.40695, 867.95217, 867.95217, 817.40695]
  'axes 1, labels': 'result | value (km/s above 299,000)'
  'axes 1, limits, x': [0.5, 5.5]
  'axes 1, limits, y': [800.80488, 938.73157]
printed output:
  - 's, for one reading  0.0352'
  - 'u, the t''s scale    0.0111'
  - The mean time is 20.072 ± 0.025 s (95% credible interval).
  - 'by hand: u=0.0229'
  - 'report:  u=0.0229'
  - 'The mean is 20.072 ± 0.046 s (95% credible interval, N = 10, reference prior, allowing for a systematic standard uncertainty of 0.02 s).'
  - 'g is 9.799 ± 0.045 m/s² (95% credible interval, 200,000 draws).'
  - 'u from length 0.0196, from timing 0.0109, both 0.0224'
  - 'by hand: Normal(loc=842.68, scale=6.63579)'
  - 'module:  Normal(loc=842.68, scale=6.63579)'
  - scatter 12.54; chance of so much 0.014
  - 'as quoted (829.67, 855.69)'
  - 'rescaled  (817.41, 867.95)'
  - 'The weighted mean is 843 ± 25 km/s above 299,000 (95% credible interval, N = 5, flat prior), as the results disagree; it is ± 13 km/s above 299,000 if the uncertainties are as quoted.'
  - 'Disagreement: the results disagree (χ² = 12.5, where about 4 is expected), so the uncertainties have been scaled up. Check that they are standard uncertainties, and look for an error that they overlook.'
  - 'in km/s above 299,000 | rescaled | plain answer'
  - 95% for the mean | 817 to 868 | 830 to 856
  - standard uncertainty | 10 | 6.6
  - χ² | 12.5 | 12.5
  - its degrees of freedom | 4 | 4
  - chance of so large a χ² | 1.4% | 1.4%
  - '(817.407, 867.9522) 10.32837 12.53547'
  - '(10.07211, 12.76999) 0.6882472 0.7368421'
  - Not attempted yet. Replace the ... with your answer.
  - 'Correct, on all 3 inputs.'
quoted values:
  both: '0.045'
  length: '0.038'
  timing: '0.025'
