format: 2
name: {en: The Challenge Isles, zh-TW: 挑戰群島}
epilogue:
  en: The High Crown turns out to be two sizes too large. You wear it home all the same, and steer by ear.
  zh-TW: 至尊王冠原來大了兩號。你還是戴著它回家，一路靠耳朵掌舵。
battles:
  # The southern isles are whole games.
  gold-rush: {x: 13, y: 75, meant_for: sigrun}
  short-days: {x: 33, y: 65, meant_for: sigrun, after: gold-rush}
  late-start: {x: 35, y: 87, meant_for: sigrun, after: gold-rush}
  last-of-the-line: {x: 57, y: 66, meant_for: morvane, after: short-days}
  occupied: {x: 63, y: 87, meant_for: morvane, after: late-start}
  # The northern isles are won in a turn or two.
  night-shift: {x: 11, y: 37, meant_for: hard}
  close-the-door: {x: 30, y: 44, meant_for: hard, after: night-shift}
  treasury: {x: 28, y: 23, meant_for: hard, after: night-shift}
  fair-weather-friend: {x: 49, y: 43, meant_for: hard, after: close-the-door}
  one-last-blow: {x: 47, y: 20, meant_for: hard, after: treasury}
  the-empty-throne: {x: 67, y: 29, meant_for: hard, after: [one-last-blow, fair-weather-friend]}
  the-high-crown: {x: 83, y: 60, meant_for: morvane, after: [the-empty-throne, last-of-the-line, occupied]}
