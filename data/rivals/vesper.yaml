# Portrait: A dark elf queen with slate-violet skin, long white hair, a thin black crown, and half a smile.
name: {en: Queen Vesper, zh-TW: 暮星女王薇絲珀}
short_name: {en: Vesper, zh-TW: 薇絲珀}
character:
  en: Sees further than anyone at the table. When she offers peace, she sometimes means it.
  zh-TW: 整桌就屬她看得最遠。她求和的時候，偶爾是真心的。
faction: dark-elves
style: schemer
rating: 1957
positions: 4000
insight: 100
zeal: 5
lines:
  attack:
    - say:
        en: You left this open six turns ago.
        zh-TW: 你六個回合前就露出這個破綻了。
    - to: stronger
      say:
        en: I have thought of little else since you beat me.
        zh-TW: 自從輸給你，我就只想著這一刻。
  defend:
    - say:
        en: Yes. I hoped you would.
        zh-TW: 很好，我正等著你來。
  peace:
    - say:
        en: Come, what reason have I to lie?
        zh-TW: 來吧，我有什麼理由騙你呢？
    - to: honest
      say:
        en: Your honesty is so very useful.
        zh-TW: 你的誠實真是好用。
    - to: liar
      say:
        en: We understand each other, you and I.
        zh-TW: 你我是同一種人，彼此心裡有數。
  betray:
    - say:
        en: Do not look so surprised.
        zh-TW: 別露出那麼驚訝的表情。
  betrayed:
    - say:
        en: Oh, well done. You will regret it.
        zh-TW: 喔，漂亮。你會後悔的。
  win:
    - say:
        en: It was over before you sat down.
        zh-TW: 你還沒坐下，勝負就已經定了。
    - to: weaker
      say:
        en: Do come again. I enjoy our little routine.
        zh-TW: 歡迎再來，我很喜歡我們這個老規矩。
  lose:
    - say:
        en: Keep the crown warm for me.
        zh-TW: 王冠先替我保管好。
    - to: weaker
      say:
        en: So you were only pretending. How charming.
        zh-TW: 原來你之前都是裝的，真有意思。
