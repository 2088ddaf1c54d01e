format: 2
rules: original
rule_sets:
  original:
    based_on: original
    name: Simple
    forbid_standoff: true
    meeples: 5
    tower_points: [0, 1, 2, 3, 5]
    ending_magic: 4
seats:
  - {faction: humans, territory: amber-vale}
  - {faction: halflings, territory: greenmarch, bot: pip}
start:
  seats:
    - {food: 2, ore: 2, mana: 2, magic: 1, meeples: [1A, 1C]}
    - {food: 3, ore: 1, mana: 1, magic: 1, meeples: [2C, 2E]}
battle:
  title: {en: The Turnip War, zh-TW: 蕪菁之戰}
  story:
    en: >-
      You are the royal courier, and last week you delivered eleven letters for Queen Vesper. It turns out that each one
      promised its reader the empty throne. You had better get them back. Pip has already crowned himself with a colander.
    zh-TW: 你是王室信差，上週替暮星女王送出了十一封信。沒想到每一封都把空著的王位許給了收信人。最好趕快把信追回來：皮普已經拿濾盆替自己加冕了。
  twist:
    en: "A short war: the end comes at 5 meeples, tower 4 or magic 4."
    zh-TW: 速戰速決：5 個米寶、高塔 4 層或魔法 4 級就會觸發終局。
  feats:
    - text: {en: Hold all 3 terrains at once, zh-TW: 同時佔有平原、森林和高山}
      if: terrains >= 3
    - text: {en: Haggle in a Trade (magic 2), zh-TW: 魔法達到 2 級後交易一次}
      ability: 2
