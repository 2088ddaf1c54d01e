name: Iron Coast
map: |
  AAABBB~~
  AAABBBB~
  AACCCBB~
  DDCCCEE~
  DDDCEEE~
  DDDDEEE~
regions: {A: mountain, B: forest, C: plains, D: mountain, E: forest}
