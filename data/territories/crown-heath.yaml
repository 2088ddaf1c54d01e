name: Crown Heath
map: |
  AAA~~BBB
  AAAABBBB
  AACCCBBB
  DDCCCEEE
  DDDCCEEE
  DDDDEEE~
regions: {A: forest, B: mountain, C: capital, D: plains, E: ruins}
