name: Sunken Court
map: |
  AAABBBCC
  AAABBCCC
  AA~~BCCC
  DD~~EEEC
  DDDDEEEF
  DDDEEEFF
regions: {A: ruins, B: plains, C: mountain, D: forest, E: plains, F: crags}
