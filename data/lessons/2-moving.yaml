format: 2
rules: original
seats:
  - {faction: humans, territory: amber-vale}
  - {faction: dwarves, territory: iron-coast, bot: normal}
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
  iron-coast:
    name: Iron Coast
    map: |
      AAABBB~~
      AAABBBB~
      AACCCBB~
      DDCCCEE~
      DDDCEEE~
      DDDDEEE~
    regions: {A: mountain, B: forest, C: plains, D: mountain, E: forest}
start:
  seats:
    - {food: 2, meeples: [1A, 1A]}
    - {meeples: [2A, 2B]}
lesson:
  id: moving
  title:
    en: Moving and expanding
    zh-TW: 移動與擴張
  summary:
    en: Spread out, add meeples, and collect more every time.
    zh-TW: 分散米寶、增加人口，每次都收集得更多。
  beats:
    - say:
        en: >-
          A region yields one resource, however many meeples stand in it, so your second one is idle. Click Patrol to
          move it.
        zh-TW: 不論站了幾個米寶，一個區域都只產一個資源，所以你的第二個米寶正閒著。點選「巡邏」來移動它。
      point: [region.1A, action.patrol]
      play: choose patrol
    - say:
        en: >-
          A Patrol goes to an adjacent region, never across water. Click a meeple, then the forest: two regions yield
          twice as much as one.
        zh-TW: 巡邏只能走到相鄰的區域，不能越過水域。點選米寶，再點森林：兩個區域的產出是一個區域的兩倍。
      point: [region.1B]
      play: patrol 1A 1B
    - play: collect
    - say:
        en: Now Collect. You get both food and mana, and 3 food is the price of a third meeple.
        zh-TW: 現在收集資源。你會同時拿到食物和魔力，而第三個米寶的價格正好是 3 食物。
      point: [collect]
      play: collect
    - play: choose build
    - play: build
    - say:
        en: Click Expand. A meeple is a point, and one bought early pays for itself each time that you collect.
        zh-TW: 點選「擴張」。一個米寶就是一分，而且越早買，之後每次收集資源都能多賺一些。
      point: [action.expand]
      play: choose expand
    - say:
        en: A new meeple must join one that has no partner of yours. Click the plains.
        zh-TW: 新的米寶只能放在你恰好有一個米寶的區域。點選平原。
      point: [region.1A]
      play: expand 1A
    - play: collect
    - say:
        en: Now one is idle again, and Patrol has a marker. Click Quest, which goes to any region on any card.
        zh-TW: 現在又有一個米寶閒著，但「巡邏」已經有標記了。點選「探險」，就能前往任何領土卡上的任何區域。
      point: [action.quest]
      play: choose quest
    - say:
        en: >-
          Click a meeple in your plains, then Blue's empty mountain. You gain a source of ore, and Blue has one fewer to
          move into.
        zh-TW: 點選平原上的米寶，再點藍方那座沒人的高山。你多了礦石的來源，藍方則少了一個去處。
      point: [region.2D]
      play: quest 1A 2D
    - say:
        en: >-
          Three regions, three resources each time. Spread, collect, expand, spread again. But keep spending: a town
          holds only 9 of each resource.
        zh-TW: 三個區域，每次就有三個資源。分散、收集、擴張、再分散。但也別捨不得花：市鎮裡每種資源最多只能存 9 個。
      point: [region.1A, region.1B, region.2D]
