format: 2
rules: original
seats:
  - {faction: elves, territory: amber-vale}
  - {faction: humans, territory: greenmarch, bot: normal}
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
    - {meeples: [1A, 1A, 1C]}
    - {meeples: [2A, 2C, 2E]}
    - {meeples: [3A, 3B, 3C]}
lesson:
  id: alliances
  title:
    en: Alliances
    zh-TW: 同盟
  summary:
    en: Make peace, share the land, and know when to betray.
    zh-TW: 停戰、共享土地，並看準背叛的時機。
  beats:
    - say:
        en: >-
          With three seats, a war costs the two who fight and helps the one who watches. There is another way to share a
          region. Click Quest.
        zh-TW: 三人遊戲中，戰爭讓交戰雙方受損，旁觀者得利。想共用一個區域，還有別的辦法。點選「探險」。
      point: [action.quest]
      play: choose quest
    - say:
        en: You need mana, and a friend. Click a meeple in your plains, then Blue's forest.
        zh-TW: 你需要魔力，也需要朋友。點選平原上的米寶，再點藍方的森林。
      point: [region.1A, region.2A]
      play: quest 1A 2A
    - play: call 2
    - say:
        en: >-
          Blue calls for peace. A call is only talk and binds nobody, though bots remember who lied. Answer it: click Call
          for peace.
        zh-TW: 藍方喊話求和。喊話沒有約束力，但電腦會記得誰說過謊。回應對方：點選「喊話求和」。
      play: call 1
    - say:
        en: >-
          Blue keeps to its call only if it wants to, and peace loses to any hand. But if you both offer it, nobody
          pays or dies. Your call has picked peace, so seal it.
        zh-TW: 藍方不一定會守信，而只要對方出兵，停戰就算輸。但只要雙方都提出停戰，就沒有人付出資源或陣亡。求和後已經替你選好停戰，請按「確定停戰」。
      play: peace
    - play: peace
    - play: collect
    - play: collect
    - say:
        en: >-
          Blue kept its word, and you are allies. You may enter each other's regions freely, and both take the full
          yield. Collect.
        zh-TW: 藍方守信，你們結成同盟了。彼此的區域可以自由進出，產出也各拿一份。收集資源吧。
      point: [collect, region.2A]
      play: collect
    - play: choose research
    - play: research
    - play: choose build
    - play: build
    - say:
        en: >-
          Only one seat can win, and Blue has just spent its last mana. At the start of your turn you may betray an
          ally. Click Betray, and choose Blue.
        zh-TW: 贏家只有一個，而藍方剛花光了魔力。在你的回合開始時，你可以背叛盟友。點選「背叛」，再選藍方。
      point: [town.2]
      play: betray 2
    - say:
        en: >-
          One war settles every region that you share, and there is no peace. Blue has nothing to bid but wins a tie, so
          bid 1 ore.
        zh-TW: 一場戰爭決定所有共用區域的歸屬，而且不能停戰。藍方沒有東西可出，但平手算藍方贏，所以要出 1 礦石。
      play: bid ore=1
    - play: bid nothing
    - say:
        en: >-
          The forest is yours, and you still have your turn. Allies can do the same to you, so keep some mana. (A game
          with the Lost Kingdom has no alliances.)
        zh-TW: 森林歸你獨有，回合也還能繼續。盟友也可能這樣對你，記得留點魔力。（有失落的帝國時，不能結盟。）
      point: [region.2A]
