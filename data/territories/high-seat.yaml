name: High Seat
map: |
  FFAAABBB
  FAAAABBB
  CCCDDDBB
  CCCDDDEE
  CCCDDEEE
  ~~GGDEEE
regions: {A: mountain, B: forest, C: plains, D: capital, E: ruins, F: crags, G: crags}
