format: 2
scores: {"2026-12-31 sigrun": 16}
