name: Gull Point
map: |
  ~~AAABBB
  ~AAAABBB
  CCAADDBB
  CCCDDDEE
  CCCDDEEE
  ~~CCEEE~
regions: {A: forest, B: plains, C: mountain, D: forest, E: mountain}
