format: 2
rules: original
seats:
  - {faction: dwarves, territory: amber-vale}
  - {faction: elves, territory: greenmarch, bot: normal}
territories:
  amber-vale:
    name: Amber Vale
    map: |
      AAA~~BBB
      AAAABBBB
      AACCCBBB
      DDCCCCEE
      DDDCCEEE
      ~DDDEEE~
    regions: {A: plains, B: forest, C: mountain, D: plains, E: mountain}
  greenmarch:
    name: Greenmarch
    map: |
      ~AAABBBB
      ~AAABBBB
      ~AACCCBB
      ~~DCCCEE
      ~DDDCEEE
      ~DDDDEEE
    regions: {A: forest, B: mountain, C: plains, D: forest, E: plains}
start:
  markers: [patrol, quest]
  seats:
    - {ore: 6, mana: 2, tower: 5, magic: 1, meeples: [1B, 1C, 1E]}
    - {food: 6, mana: 3, tower: 3, magic: 4, meeples: [2A, 2B, 2C, 2D, 2E]}
lesson:
  id: the-end
  title:
    en: The end
    zh-TW: 遊戲結束
  summary:
    en: Trigger the end, and close the game while you lead.
    zh-TW: 觸發終局，趁領先時結束遊戲。
  beats:
    - say:
        en: >-
          Each meeple and each magic level is a point, and the tower adds its own. A tie goes to the higher tower.
          Blue leads, 12 to 11.
        zh-TW: 每個米寶、每級魔法各得 1 分，高塔另外計分。同分時，高塔較高的一方獲勝。目前藍方以 12 比 11 領先。
      point: [score.1, score.2]
    - say:
        en: The end is triggered by a seventh meeple, magic 5 or tower 6. Trigger it only if it leaves you ahead.
        zh-TW: 有人放出第七個米寶、魔法到 5 級或高塔到 6 層，就會觸發終局。確定自己會領先，再去觸發。
      point: [tower]
    - say:
        en: Your last tower level adds 3 points, enough to pass Blue. Click Build.
        zh-TW: 高塔的最後一層多 3 分，足以超越藍方。點選「建築」。
      point: [action.build]
      play: choose build
    - play: build
    - say:
        en: The end is triggered, but play goes on until all five markers are on the card. Two are left.
        zh-TW: 終局觸發了，但遊戲要等五個標記都放上行動卡才結束。現在還剩兩個。
      point: [actions]
    - play: choose expand
    - play: expand 2A
    - say:
        en: >-
          Blue is 1 behind, and collects more than you do. Collecting places no marker, so it would only give Blue time
          to catch up.
        zh-TW: 藍方只落後 1 分，產量又比你高。收集資源不會放標記，只會給藍方追上來的時間。
      point: [score.1, score.2]
    - say:
        en: "When you lead, place the last marker. Click Research: it scores one more point, and ends the game."
        zh-TW: 領先時，就放下最後一個標記。點選「研究」：再得一分，同時結束遊戲。
      point: [action.research]
      play: choose research
    - play: research
