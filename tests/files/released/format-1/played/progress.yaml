format: 1
total: {games: 6, wins: 4, best_score: 17}
factions:
  humans: {games: 2, wins: 2, best_score: 16}
  elves: {games: 1, best_score: 8}
  dwarves: {games: 2, wins: 1, best_score: 17}
  halflings: {games: 2, wins: 1, best_score: 13}
levels:
  easy: {games: 1, wins: 1, best_score: 11}
  hard: {games: 1, best_score: 8}
  normal: {games: 3, wins: 2, best_score: 17}
lessons: {war: {beat: 4, done: false}, collecting: {beat: 0, done: true}}
challenges: [night-shift]
dailies: {"2026-12-23": {won: true, score: 12}}
counted:
  - "31932d43105db2f8"
  - "737b814d4160b586"
  - "7cdba97e2fd80a0b"
  - e53e699329370b0d
  - "7945a048b4fc4537"
  - b798f3cbe1d21be5
