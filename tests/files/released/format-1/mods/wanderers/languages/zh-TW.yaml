faction.wolves.name: 狼群
territory.long-road: 長路
