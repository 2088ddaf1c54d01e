format: 2
rules: rulebook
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
    - {food: 3, ore: 1, mana: 1, meeples: [1B, 1C]}
    - {food: 1, mana: 1, meeples: [2A, 2C]}
lesson:
  id: following
  title:
    en: Following
    zh-TW: 跟隨
  summary:
    en: "The Full rules: everyone acts on every turn."
    zh-TW: "完整規則：每個回合人人都能行動。"
  beats:
    - say:
        en: >-
          In the Full rules you must choose an action on your turn. Then each rival either follows with the same
          action, or collects.
        zh-TW: 在完整規則中，輪到你時一定要選一個行動。接著每位對手可以跟隨、執行同一個行動，或是收集資源。
      point: [actions]
    - say:
        en: "So choose what you can afford and they cannot. Blue has no ore: click Build."
        zh-TW: 所以要選你付得起、對手卻付不起的行動。藍方沒有礦石：點選「建築」。
      point: [action.build, town.2]
      play: choose build
    - play: build
    - play: collect
    - play: choose research
    - play: research
    - say:
        en: >-
          Blue could only collect, and has now chosen Research. You kept 1 mana, so you can follow: click Research for a
          point on Blue's turn.
        zh-TW: 藍方只能收集資源，接著在自己的回合選了「研究」。你留了 1 魔力，正好可以跟隨：點選「研究」，在藍方的回合得一分。
      point: [action.research]
      play: research
    - say:
        en: >-
          Your turn again. A third meeple costs 3 food, and Blue is 1 short. Click Expand now, and it is closed before
          Blue can afford it.
        zh-TW: 又輪到你了。第三個米寶要 3 食物，藍方還差 1 個。現在點選「擴張」，等藍方付得起時，這個行動已經被你佔走了。
      point: [action.expand, town.2]
      play: choose expand
    - say:
        en: Click the forest. Here a region holds just two meeples in all, so nobody can attack your pair.
        zh-TW: 點選森林。這套規則中，一個區域總共只能有兩個米寶，所以沒有人能攻擊你這一對。
      point: [region.1B]
      play: expand 1B
    - play: collect
    - play: choose patrol
    - play: patrol 2C 2B
    - say:
        en: >-
          Blue chose Patrol. You could follow, but your town is empty, and you can collect only on a rival's turn.
          Collect.
        zh-TW: 藍方選了「巡邏」。你可以跟隨，但你的市鎮空了，而且只有在對手的回合才能收集資源。收集吧。
      point: [collect]
      play: collect
    - say:
        en: >-
          Quest is different too. It goes from a border, a region that reaches the edge of its card, to a border of
          another card.
        zh-TW: 探險也不一樣：必須從邊境（碰到卡片邊緣的區域）出發，前往另一張卡的邊境。
      point: [action.quest]
    - say:
        en: >-
          That is the heart of it. These rules also add retreats, ruins, crags and capitals: press F1, and read the
          chapters marked Full.
        zh-TW: 這就是核心玩法。完整規則還有撤退、遺跡、峭壁和首都，按 F1 就能查看這幾章。
