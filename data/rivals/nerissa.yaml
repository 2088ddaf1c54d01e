# Portrait: A serene merfolk queen with blue-green skin, flowing teal hair, and a crown of coral and pearls.
name: {en: Nerissa of the Tides, zh-TW: 潮汐夫人涅莉莎}
short_name: {en: Nerissa, zh-TW: 涅莉莎}
character:
  en: Keeps every treaty to the letter. Somehow each one suits her best.
  zh-TW: 每份條約她都一字不差地遵守，只是不知為何，最得利的總是她。
faction: merfolk
style: diplomat
rating: 1650
positions: 60
insight: 100
zeal: 20
lines:
  attack:
    - say:
        en: The tide comes in. Shall we discuss terms?
        zh-TW: 漲潮了，我們來談談條件吧？
  defend:
    - say:
        en: You are out of your depth.
        zh-TW: 這裡的水對你來說太深了。
    - to: stronger
      say:
        en: I have charted your currents since we last met.
        zh-TW: 上次交手之後，我已摸清你的流向。
  peace:
    - say:
        en: Calm water carries us both.
        zh-TW: 風平浪靜，你我都好行船。
    - to: honest
      say:
        en: Your word has always held water.
        zh-TW: 你的承諾向來滴水不漏。
    - to: liar
      say:
        en: The sea forgives. It does not forget.
        zh-TW: 大海會原諒，但不會忘記。
  betray:
    - say:
        en: Even the tide must turn.
        zh-TW: 潮水也有轉向的時候。
  betrayed:
    - say:
        en: Every harbour will hear of this.
        zh-TW: 每一座港口都會聽說這件事。
  win:
    - say:
        en: And hardly a ripple.
        zh-TW: 幾乎沒有激起一絲漣漪。
    - to: weaker
      say:
        en: You swim a little farther each time.
        zh-TW: 你每次都游得更遠一些了。
  lose:
    - say:
        en: An ebb, no more. My compliments.
        zh-TW: 不過是退潮罷了。恭喜你。
