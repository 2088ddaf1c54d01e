name: Old Harbour
map: |
  AAABBBB~
  AAABBB~~
  AACCCB~~
  DDCCCEE~
  DDDCEEEE
  DDDDEEEE
regions: {A: mountain, B: plains, C: forest, D: ruins, E: capital}
