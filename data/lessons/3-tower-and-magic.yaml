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
  seats:
    - {food: 4, ore: 3, mana: 3, tower: 3, magic: 2, meeples: [1A, 1B, 1C]}
    - {food: 3, tower: 2, magic: 2, meeples: [2A, 2C, 2D]}
lesson:
  id: tower-and-magic
  title:
    en: Tower and magic
    zh-TW: 高塔與魔法
  summary:
    en: Turn ore into points and mana into abilities.
    zh-TW: 把礦石變成分數，把魔力變成技能。
  beats:
    - say:
        en: >-
          Each tower level costs its number in ore. The levels are worth 1, 2, 3, 5, 7 and 10 points, so a tall tower
          pays best.
        zh-TW: 高塔的第幾層就要花幾個礦石。各層的總分是 1、2、3、5、7、10 分，所以蓋得越高越划算。
      point: [tower]
    - say:
        en: "Level 4 costs 4 ore, and you have 3. But read your faction card: at magic 3, Dwarves build for 1 less."
        zh-TW: 第 4 層要 4 礦石，你只有 3 個。不過看看你的陣營卡：魔法到 3 級時，矮人建築可以少付 1 礦石。
      point: [faction, town.1]
    - say:
        en: So Research first. Magic 3 costs 3 mana and scores a point, and you keep every ability that you reach.
        zh-TW: 所以先點選「研究」。魔法 3 級要花 3 魔力，可得一分，而且學會的技能都會一直保留。
      point: [action.research]
      play: choose research
    - play: research
    - play: collect
    - say:
        en: "Now 3 ore is enough. Click Build: this level alone adds 2 points."
        zh-TW: 現在 3 礦石就夠了。點選「建築」：光是這一層就多 2 分。
      point: [action.build]
      play: choose build
    - play: build
    - play: choose expand
    - play: expand 2A
    - say:
        en: >-
          Level 5 will cost you 4 ore: four turns of collecting from one mountain. And Blue has closed Expand, so your
          food is idle. Click Trade.
        zh-TW: 第 5 層要花你 4 礦石，只靠一座高山得收集四回合。而藍方佔走了「擴張」，你的食物暫時用不上。點選「交易」。
      point: [action.trade]
      play: choose trade
    - say:
        en: "Trade is one for one. Use + to give all 4 food, and take ore: one turn does the work of four."
        zh-TW: 交易是一換一。按 + 付出全部 4 食物，換成礦石：一個回合抵四個回合。
      point: [town.1]
      play: trade food=4 for ore
    - say:
        en: >-
          You are ready to build as soon as the card clears. Every faction has its own five abilities: read them, and
          plan around them.
        zh-TW: 等行動卡一清空，你就能再蓋一層。每個陣營都有自己的五項技能：先看懂，再想打法。
      point: [faction]
