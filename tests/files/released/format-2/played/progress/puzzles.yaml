format: 2
points: 701
deviation: 154
solved: {f396c20f: true, "77a7cac4": false, f9a4b694: true}
missed_wins: {}
searched: []
