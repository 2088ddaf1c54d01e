name: Elder Shore
map: |
  AAABBBCC
  AAABBCCC
  AADBBCCC
  FDDDEEEC
  FDDDEEE~
  ~~DDEE~~
regions: {A: ruins, B: forest, C: mountain, D: capital, E: plains, F: crags}
