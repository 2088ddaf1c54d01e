name: Mirror Lake
map: |
  AAABBBCC
  AAABBCCC
  AA~~BCCC
  DD~~~EEC
  DDD~EEEE
  DDDDEEEE
regions: {A: forest, B: plains, C: mountain, D: mountain, E: plains}
