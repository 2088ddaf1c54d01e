format: 2
rules: original
seats:
  - {faction: humans, territory: amber-vale}
  - {faction: orcs, territory: greenmarch, bot: normal}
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
    - {ore: 1, mana: 3, meeples: [1A, 1C, 1D]}
    - {food: 4, ore: 3, meeples: [1B, 2A, 2C]}
lesson:
  id: war
  title:
    en: War
    zh-TW: 戰爭
  summary:
    en: Attack, defend, and bid no more than you must.
    zh-TW: 進攻、防守，出兵恰到好處。
  beats:
    - say:
        en: >-
          Blue has taken your only forest. Moving in starts a war: each side secretly bids resources, and the loser's
          meeples there die.
        zh-TW: 藍方佔走了你唯一的森林。走進去就會引發戰爭：雙方祕密用資源出兵，敗方在該區域的米寶會陣亡。
      point: [region.1B]
    - say:
        en: >-
          Mana gives 2 strength, ore 1 and food none. Towns are public, so count first: Blue can field 3 at most, and
          you 7.
        zh-TW: 每個魔力有 2 戰力，礦石 1，食物則是 0。市鎮的資源是公開的，先算一算：藍方最多 3，你有 7。
      point: [town.1, town.2]
    - say:
        en: The best time to strike is when a rival has no mana. Click Patrol.
        zh-TW: 對手沒有魔力的時候，就是出手的最好時機。點選「巡邏」。
      point: [action.patrol]
      play: choose patrol
    - say:
        en: Click the meeple in your upper plains, then the forest.
        zh-TW: 點選上方平原的米寶，再點森林。
      point: [region.1A, region.1B]
      play: patrol 1A 1B
    - say:
        en: >-
          Use + to bid 2 mana, and seal it. Strength 4 beats anything that Blue has. Even the winner's hand is spent, so
          more would be waste.
        zh-TW: 按 + 用 2 魔力出兵，再按確定。戰力 4，藍方怎麼出都贏不了。贏家的資源也要付掉，多出只是浪費。
      play: bid mana=2
    - play: bid ore=1
    - say:
        en: The forest is yours, and Blue has lost a point. But Blue kept 2 ore, and is about to strike back.
        zh-TW: 森林奪回來了，藍方也少了一分。不過藍方還留著 2 礦石，正準備反擊。
      point: [region.1B, town.2]
    - play: choose quest
    - play: quest 2A 1C
    - play: bid ore=2
    - say:
        en: Now you defend, and the defender wins a tie. Blue can field only 2, so bid just 1 mana and keep your ore.
        zh-TW: 這次換你防守，平手時由防守方獲勝。藍方的戰力最多只有 2，所以出 1 魔力就好，把礦石留著。
      play: bid mana=1
    - say:
        en: >-
          Blue is down to its last meeple, which can neither attack nor be attacked. Keep a little mana at home, and
          rivals will think twice.
        zh-TW: 藍方只剩最後一個米寶，不能進攻，也不會被攻擊。平時留一點魔力，對手就不敢輕舉妄動。
      point: [region.2C]
