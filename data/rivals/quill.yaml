# Portrait: A lanky young elf in round spectacles, with ink on the nose and one singed eyebrow.
name: {en: Quill the Apprentice, zh-TW: 學徒奎爾}
short_name: {en: Quill, zh-TW: 奎爾}
character:
  en: Has read all about ruling a kingdom, except the chapters on other people.
  zh-TW: 治國的書全讀過了，只跳過講人心的那幾章。
faction: elves
style: scholar
rating: 857
positions: 10
insight: 45
zeal: 42
content_with: -1
flaws: [trusting]
lines:
  attack:
    - say:
        en: According to page twelve, I win this.
        zh-TW: 根據第十二頁，這場是我贏。
  defend:
    - say:
        en: Wait, let me find the right spell!
        zh-TW: 等一下，讓我找找是哪個咒語！
    - to: stronger
      say:
        en: I have taken notes on you. Many notes.
        zh-TW: 我做了關於你的筆記，很厚一本。
  peace:
    - say:
        en: The books all recommend peace.
        zh-TW: 每本書都建議和平。
    - to: liar
      say:
        en: I am sure last time was a misprint.
        zh-TW: 我相信上次只是印錯了。
    - to: honest
      say:
        en: You are my most reliable source.
        zh-TW: 你是我最可靠的資料來源。
  betray:
    - say:
        en: It is only an experiment!
        zh-TW: 這只是個實驗啦！
  betrayed:
    - say:
        en: That was not in the book.
        zh-TW: 書上沒有寫這個啊。
  win:
    - say:
        en: The theory works!
        zh-TW: 理論是對的！
    - to: weaker
      say:
        en: I could lend you my notes.
        zh-TW: 我的筆記可以借你喔。
  lose:
    - say:
        en: I must have skipped a footnote.
        zh-TW: 我一定是漏看了哪個註腳。
    - to: weaker
      say:
        en: Oh. I shall have to revise my thesis.
        zh-TW: 喔，看來我的論文得改寫了。
