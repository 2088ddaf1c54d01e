format: 1
total: {games: 2, wins: 1, best_score: 13}
factions: {humans: {games: 1, wins: 1, best_score: 13}, wolves: {games: 1, best_score: 7}}
levels: {hard: {games: 2, wins: 1, best_score: 13}}
lessons: {war: {beat: 4, done: false}}
challenges: []
dailies: {"2026-12-25": {won: true, score: 13}}
counted: ["3f0d4739342e7072", b2e0a95a9631262d]
