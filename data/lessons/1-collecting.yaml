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
  markers: [patrol, quest]
  seats:
    - {meeples: [1B, 1C]}
    - {food: 2, ore: 1, meeples: [2B, 2C]}
lesson:
  id: collecting
  title:
    en: Collecting
    zh-TW: 收集資源
  summary:
    en: Fill your town, and learn how the action card works.
    zh-TW: 充實市鎮的資源，並認識行動卡。
  beats:
    - say:
        en: Welcome! You are White. Your meeples, your tower and your magic all score points, and the most points win.
        zh-TW: 歡迎！你是白方。米寶、高塔和魔法都能得分，分數最高的人獲勝。
      point: [score.1]
    - say:
        en: >-
          All three cost resources. Plains yield food, mountains ore and forests mana. Your meeples hold a forest and a
          mountain.
        zh-TW: 這三樣都得花資源。平原產食物，高山產礦石，森林產魔力。你的米寶佔著一片森林和一座高山。
      point: [region.1B, region.1C]
    - say:
        en: >-
          Your town is empty, so you can buy nothing yet. Click the green Collect button to take one resource from each
          of your regions.
        zh-TW: 你的市鎮空空如也，什麼都買不起。點選綠色的「收集資源」，從你的每個區域各拿一個資源。
      point: [collect, town.1]
      play: collect
    - play: choose build
    - play: build
    - say:
        en: >-
          Instead of collecting, Blue chose Build and put a marker on it. A marked action is closed to everyone, so your
          ore must wait.
        zh-TW: 藍方沒有收集資源，而是選了「建築」並放上標記。有標記的行動誰都不能選，你的礦石只好先留著。
      point: [action.build]
    - say:
        en: "Research is still free. Click it: your 1 mana buys a point and an ability, and closes Research to Blue."
        zh-TW: "「研究」還空著，點下去吧：花 1 魔力就能得到一分和一項技能，還能讓藍方無法研究。"
      point: [action.research]
      play: choose research
    - play: research
    - play: choose trade
    - play: trade food=2 for mana
    - say:
        en: >-
          Blue's Trade took the fifth marker, so the card was cleared. The seat that moves next has the pick of all six
          actions: that is you.
        zh-TW: 藍方的「交易」用掉了第五個標記，行動卡因此清空。下一位玩家六種行動任選，而那就是你。
      point: [actions]
    - say:
        en: >-
          Click Build before Blue can close it again. Your 1 ore buys the first level of your tower, and another point.
        zh-TW: 趁藍方還沒再次搶走，快點選「建築」。花 1 礦石蓋好高塔的第一層，再得一分。
      point: [action.build]
      play: choose build
    - play: build
    - say:
        en: >-
          That is every turn: choose a free action, or collect. Collect when you can afford nothing; otherwise take what
          your rival wants most.
        zh-TW: 每個回合都是如此：選一個空著的行動，或是收集資源。買不起東西時就收集；否則就搶走對手最想要的行動。
      point: [actions, collect]
    - say:
        en: >-
          Nobody can wait for ever. While No standoffs is switched on, once every seat has just collected, the next must
          choose an action if it can.
        zh-TW: 不過誰也不能一直等下去。開啟「禁止僵持」時，如果大家上一回合都在收集，下一位玩家只要做得到，就必須選擇行動。
      point: [actions]
