name: Twin Bays
map: |
  AAA~~BBB
  AAA~~BBB
  AACCCCBB
  DDCCCEEE
  DDDCEEEE
  DDDDEE~~
regions: {A: mountain, B: plains, C: forest, D: plains, E: forest}
