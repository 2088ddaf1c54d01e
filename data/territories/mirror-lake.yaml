name: Mirror Lake
map: |
  AAABBBCC
  AAABBBCC
  AA~~BBCC
  DD~~~EEC
  DDD~EEEE
  DDDDEEEE
regions: {A: forest, B: plains, C: mountain, D: mountain, E: plains}
