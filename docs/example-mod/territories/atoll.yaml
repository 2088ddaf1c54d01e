name: Atoll
map: |
  ~AAABBB~
  AAA~~BBB
  CC~~~~DD
  CC~~~~DD
  CEE~~FFD
  ~EEEFFF~
regions: {A: forest, B: mountain, C: plains, D: plains, E: mountain, F: forest}
