name: Thorn Hollow
map: |
  ~AAABBBB
  ~AAABBBF
  ~AACCCFF
  DDDCCCEE
  DDDCCEEE
  DDD~~EEE
regions: {A: plains, B: mountain, C: ruins, D: forest, E: mountain, F: crags}
