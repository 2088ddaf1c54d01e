name: Broken Pass
map: |
  AAAFFBBB
  AAAFFBBB
  AACCCCBB
  DDCCCEEE
  DDDCEEEE
  DDD~~EEE
regions: {A: mountain, B: forest, C: plains, D: ruins, E: mountain, F: crags}
