# Portrait: A stern valkyrie with a winged steel helm, red braids, and a scar across one cheek.
name: {en: Sigrun Stormwing, zh-TW: 風暴之翼希格露恩}
short_name: {en: Sigrun, zh-TW: 希格露恩}
character:
  en: Loves a battle, and picks hers with care. She has counted your mana already.
  zh-TW: 熱愛戰鬥，也慎選戰場。你有多少魔力，她早就數過了。
faction: valkyries
style: warlord
rating: 1534
positions: 42
insight: 100
zeal: 20
lines:
  attack:
    - say:
        en: Show me what you are made of.
        zh-TW: 讓我看看你的本事。
    - to: stronger
      say:
        en: At last, a foe worth the flight.
        zh-TW: 總算有個值得我飛這一趟的對手。
    - to: weaker
      say:
        en: Stand straighter this time.
        zh-TW: 這次站穩一點。
  defend:
    - say:
        en: Bold. I like that.
        zh-TW: 有膽量，我欣賞。
  peace:
    - say:
        en: Live, then. For now.
        zh-TW: 那就饒你一命，暫時的。
    - to: honest
      say:
        en: You have honour. I lower my spear.
        zh-TW: 你是重榮譽的人，我放下長槍。
  betray:
    - say:
        en: I was not made for peace.
        zh-TW: 我生來就不適合和平。
  betrayed:
    - say:
        en: No song will remember you.
        zh-TW: 不會有任何歌謠記得你。
    - to: liar
      say:
        en: An oathbreaker once, an oathbreaker always.
        zh-TW: 背誓一次，終身背誓。
  win:
    - say:
        en: Well fought. Rise.
        zh-TW: 打得好，起來吧。
  lose:
    - say:
        en: I will sing of this one myself.
        zh-TW: 這一戰，我會親自為你傳唱。
