format: 2
rules: original
rule_sets:
  original: {based_on: original, name: Simple, forbid_standoff: true}
seats:
  - {faction: humans, territory: amber-vale}
  - {faction: dwarves, territory: iron-coast, bot: cairn}
lost_kingdom: twin-bays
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
  twin-bays:
    name: Twin Bays
    map: |
      AAA~~BBB
      AAA~~BBB
      AACCCCBB
      DDCCCEEE
      DDDCEEEE
      DDDDEE~~
    regions: {A: mountain, B: plains, C: forest, D: plains, E: forest}
start:
  seats:
    - {food: 3, mana: 3, meeples: [1A, 1B]}
    - {ore: 2, tower: 2, meeples: [2A, 2C, 2D]}
battle:
  title: {en: A Late Start, zh-TW: 後來居上}
  story:
    en: The Dwarves have a third meeple and a tower before you have begun. Catch them before they top it out.
    zh-TW: 你還沒起步，矮人就有了第三個米寶和一座高塔。趕在高塔封頂之前追上他們。
  twist:
    en: Cairn begins with three meeples and tower 2.
    zh-TW: 石塚開局就有三個米寶和 2 層高塔。
