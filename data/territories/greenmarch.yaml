name: Greenmarch
map: |
  ~AAABBBB
  ~AAABBBB
  ~AACCCBB
  ~~DCCCEE
  ~DDDCEEE
  ~DDDDEEE
regions: {A: forest, B: mountain, C: plains, D: forest, E: plains}
