name: Wolf Fjord
map: |
  AAA~~BBB
  AAAA~BBB
  AACCCBB~
  DDCCCC~~
  DDDCEEE~
  DDDEEEEE
regions: {A: plains, B: mountain, C: forest, D: mountain, E: forest}
