name: Long Road
map: |
  AABBCC
  A~~BCC
  DDDEEC
regions: {A: plains, B: forest, C: mountain, D: forest, E: plains}
