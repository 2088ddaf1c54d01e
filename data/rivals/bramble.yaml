# Portrait: A plump, laughing satyr with curled horns, a wreath of vine leaves, and a raised cup.
name: {en: Bramble Merryhoof, zh-TW: 歡蹄布蘭波}
short_name: {en: Bramble, zh-TW: 布蘭波}
character:
  en: Turns up uninvited, and leaves as your best friend. Has never broken a promise.
  zh-TW: 總是不請自來，走的時候已經是你的好朋友。從不食言。
faction: satyrs
style: diplomat
rating: 1023
positions: 12
insight: 50
zeal: 50
content_with: 2
flaws: [trusting]
lines:
  attack:
    - say:
        en: Only visiting! I brought grapes.
        zh-TW: 只是來串門子！我帶了葡萄。
  defend:
    - say:
        en: Guests! And armed, how festive.
        zh-TW: 有客人！還帶著武器，真熱鬧。
    - to: weaker
      say:
        en: Back for another dance?
        zh-TW: 又想來跳一支舞嗎？
  peace:
    - say:
        en: Put that down and take a cup.
        zh-TW: 把那個放下，來喝一杯吧。
    - to: honest
      say:
        en: My old friend! Your cup is where you left it.
        zh-TW: 老朋友！你的杯子還在老位子。
    - to: liar
      say:
        en: I forgive you. I forget what for.
        zh-TW: 我原諒你了，雖然忘了是為什麼。
  betray:
    - say:
        en: The party had to end some time.
        zh-TW: 天下沒有不散的筵席。
  betrayed:
    - say:
        en: And after I shared the good cheese.
        zh-TW: 虧我還把上好的起司分給你。
  win:
    - say:
        en: The next round is on me!
        zh-TW: 下一輪我請客！
  lose:
    - say:
        en: A toast to the winner!
        zh-TW: 敬贏家一杯！
    - to: stronger
      say:
        en: I am running out of toasts for you.
        zh-TW: 敬你的祝酒詞我都快用完了。
