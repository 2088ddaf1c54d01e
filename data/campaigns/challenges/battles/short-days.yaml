format: 2
rules: original
rule_sets:
  original: {based_on: original, name: Simple, forbid_standoff: true, markers: 3}
seats:
  - {faction: humans, territory: amber-vale}
  - {faction: dwarves, territory: iron-coast, bot: cairn}
  - {faction: elves, territory: greenmarch, bot: nerissa}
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
battle:
  title: {en: Short Days, zh-TW: 光陰似箭}
  story:
    en: A whole game for three, with only three markers. A blocked action soon comes back, and the end comes suddenly.
    zh-TW: 三個人玩一整局，但只有三個標記。被佔走的行動很快就會空出來，結局也來得突然。
  twist:
    en: The action card has only three markers.
    zh-TW: 行動卡只有三個標記。
