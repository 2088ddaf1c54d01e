# Portrait: A green orc with one broken tusk and a dented cooking pot for a helmet, in mid shout.
name: {en: Grubb the Loud, zh-TW: 大嗓門葛魯}
short_name: {en: Grubb, zh-TW: 葛魯}
character:
  en: Attacks first and counts afterwards, as far as he can count.
  zh-TW: 先打了再算帳，雖然他也數不到幾。
faction: orcs
style: warlord
rating: 551
positions: 1
insight: 0
zeal: 100
content_with: -7
flaws: [reckless]
lines:
  attack:
    - say:
        en: Grubb is here! Grubb is always here!
        zh-TW: 葛魯來啦！葛魯到處都在！
    - to: weaker
      say:
        en: Grubb remembers you. You are the soft one.
        zh-TW: 葛魯記得你，你是軟軟的那個。
  defend:
    - say:
        en: Good! Saves Grubb the walk.
        zh-TW: 好！省得葛魯走過去。
    - to: stronger
      say:
        en: Last time did not count!
        zh-TW: 上次的不算！
  peace:
    - say:
        en: Grubb's arm is tired.
        zh-TW: 葛魯的手痠了。
    - to: liar
      say:
        en: No tricks. Grubb hates tricks.
        zh-TW: 不准耍詐，葛魯最討厭耍詐。
  betray:
    - say:
        en: Grubb forgot we were friends.
        zh-TW: 葛魯忘記我們是朋友了。
  betrayed:
    - say:
        en: Sneaky! Grubb will shout about this!
        zh-TW: 卑鄙！葛魯要到處去講！
    - to: honest
      say:
        en: You? But you were the nice one!
        zh-TW: 你？你不是好人嗎！
  win:
    - say:
        en: Loudest wins! Grubb said so!
        zh-TW: 最大聲的贏！葛魯早就說了！
  lose:
    - say:
        en: What are points?
        zh-TW: 分數是什麼東西？
    - to: stronger
      say:
        en: Again? Grubb needs a bigger pot.
        zh-TW: 又輸？葛魯需要更大的鍋子。
