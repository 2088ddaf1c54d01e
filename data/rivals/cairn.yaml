# Portrait: A square head of mossy grey stone, with glowing amber eyes and a small bird nesting on top.
name: {en: Cairn, zh-TW: 石塚}
character:
  en: Was told long ago to build a tower. Nobody said when to stop.
  zh-TW: 很久以前有人叫它蓋一座塔，卻沒人告訴它何時該停。
faction: constructs
style: builder
rating: 1245
positions: 28
insight: 96
zeal: 30
lines:
  attack:
    - say:
        en: Obstacle found. Removing.
        zh-TW: 發現障礙，開始清除。
  defend:
    - say:
        en: Do not disturb the bird.
        zh-TW: 請勿驚擾小鳥。
    - to: stronger
      say:
        en: Known hazard. Bracing.
        zh-TW: 已知的危險。開始加固。
  peace:
    - say:
        en: War wastes stone.
        zh-TW: 戰爭浪費石材。
    - to: honest
      say:
        en: "Your word: tested. Sound."
        zh-TW: 你的承諾：已檢驗，牢固。
    - to: liar
      say:
        en: "Your word: tested. Hollow. Testing again."
        zh-TW: 你的承諾：已檢驗，空心。重新檢驗。
  betray:
    - say:
        en: This alliance bears no load.
        zh-TW: 此同盟已無承重作用。
  betrayed:
    - say:
        en: Crack recorded.
        zh-TW: 裂縫已記錄。
  win:
    - say:
        en: It is tall. The bird is pleased.
        zh-TW: 塔很高，小鳥很滿意。
    - to: weaker
      say:
        en: "Result: as before."
        zh-TW: 結果：與先前相同。
  lose:
    - say:
        en: Begin again. First stone.
        zh-TW: 重新開始。第一塊石頭。
