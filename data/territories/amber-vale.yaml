name: Amber Vale
map: |
  AAA~~BBB
  AAAABBBB
  AACCCBBB
  DDCCCCEE
  DDDCCEEE
  ~DDDEEE~
regions: {A: plains, B: forest, C: mountain, D: plains, E: mountain}
