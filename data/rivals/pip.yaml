# Portrait: A young halfling with freckles, a straw hat too big for him, and a turnip.
name: {en: Pip Thistledown, zh-TW: 小薊皮普}
short_name: {en: Pip, zh-TW: 皮普}
character:
  en: Wants a big family and a quiet life. Believes whatever he is told.
  zh-TW: 只想要一大家子和安穩的日子。別人說什麼他都信。
faction: halflings
style: settler
rating: 253
positions: 3
insight: 12
zeal: 85
content_with: -7
flaws: [timid, trusting]
lines:
  attack:
    - say:
        en: Oh! Sorry, is this field yours?
        zh-TW: 啊！對不起，這塊田是你的嗎？
  defend:
    - say:
        en: Mind the turnips!
        zh-TW: 小心我的蘿蔔！
    - to: stronger
      say:
        en: Not you again! I have only just replanted.
        zh-TW: 怎麼又是你！我才剛重新種好耶。
  peace:
    - say:
        en: Shall we have some pie instead?
        zh-TW: 我們改吃派好不好？
    - to: liar
      say:
        en: You mean it this time, don't you?
        zh-TW: 你這次是說真的，對吧？
    - to: honest
      say:
        en: You always keep your word. Pie?
        zh-TW: 你一向說話算話。來塊派吧？
  betray:
    - say:
        en: I feel just awful about this.
        zh-TW: 我心裡真的很過意不去。
  betrayed:
    - say:
        en: But you promised!
        zh-TW: 可是你答應過我的！
  win:
    - say:
        en: I won? Wait till Gran hears!
        zh-TW: 我贏了？我要去告訴奶奶！
    - to: stronger
      say:
        en: I beat you? You? Somebody pinch me.
        zh-TW: 我贏了你？誰快來捏我一下。
  lose:
    - say:
        en: That was fun. Stay for supper?
        zh-TW: 真好玩。留下來吃晚餐吧？
    - to: weaker
      say:
        en: You did it! I knew you would.
        zh-TW: 你辦到了！我就知道你可以。
