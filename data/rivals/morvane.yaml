# Portrait: A skull with violet lights for eyes, in a deep hood and a scholar's chain, by a guttering candle.
name: {en: Morvane the Patient, zh-TW: 不朽的莫凡}
short_name: {en: Morvane, zh-TW: 莫凡}
character:
  en: Has studied this game for nine hundred years, and is beginning to enjoy it.
  zh-TW: 鑽研這個遊戲九百年，最近才開始覺得有趣。
faction: undead
style: scholar
rating: 1855
positions: 600
insight: 100
zeal: 15
lines:
  attack:
    - say:
        en: This will not take long. Nothing does.
        zh-TW: 這不會太久的，沒有什麼事算久。
  defend:
    - say:
        en: I have been killed by experts.
        zh-TW: 殺過我的可都是高手。
    - to: stronger
      say:
        en: You again. I have given you a chapter.
        zh-TW: 又是你。我為你寫了整整一章。
  peace:
    - say:
        en: Let us rest in peace.
        zh-TW: 讓我們一起安息吧。
    - to: honest
      say:
        en: An honest mortal. I must write that down.
        zh-TW: 守信的凡人，我得記下來。
    - to: liar
      say:
        en: I have your last promise in a jar.
        zh-TW: 你上次的承諾，我還泡在罐子裡。
  betray:
    - say:
        en: All things end. This one, today.
        zh-TW: 萬物皆有終時，這一件就在今天。
  betrayed:
    - say:
        en: In the back. How traditional.
        zh-TW: 從背後下手，真是傳統。
  win:
    - say:
        en: As I foresaw, some centuries ago.
        zh-TW: 和我幾百年前預料的一樣。
    - to: weaker
      say:
        en: Practise. I can wait.
        zh-TW: 多練練吧，我等得起。
  lose:
    - say:
        en: A surprise! I had forgotten the feeling.
        zh-TW: 意外！我都忘了這是什麼感覺。
