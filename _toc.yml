format: jb-book
root: chapters/index
parts:
  - caption: The chapter
    numbered: 1
    chapters:
      - file: chapters/1-unknown-mean
      - file: chapters/2-unknown-precision
      - file: chapters/3-unknown-variance
      - file: chapters/4-nix
      - file: chapters/5-student-t
      - file: chapters/6-credible-intervals
  - caption: In practice
    numbered: 1
    chapters:
      - file: chapters/7-choosing-a-prior
      - file: chapters/8-wrong-model
      - file: chapters/9-your-measurements
      - file: chapters/10-comparing-groups
      - file: chapters/11-combining-measurements
      - file: chapters/12-straight-line
      - file: chapters/13-nothing-conjugate
      - file: chapters/problems
  - caption: To keep
    chapters:
      - file: chapters/summary
      - file: chapters/formulas
      - file: chapters/conversions
      - file: chapters/api
      - file: chapters/source
      - file: chapters/source-core
      - file: chapters/references
