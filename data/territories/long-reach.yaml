name: Long Reach
map: |
  AAABBBCC
  AAABBCCC
  AAABBCCC
  DDDDEEEC
  DDDEEEE~
  ~~DEEE~~
regions: {A: plains, B: mountain, C: forest, D: mountain, E: plains}
