name: Raven Tor
map: |
  FFAAABBB
  FAAAABBB
  CCAADDBB
  CCCDDDEE
  CCCDDEEE
  ~~CCEEE~
regions: {A: forest, B: ruins, C: plains, D: mountain, E: forest, F: crags}
