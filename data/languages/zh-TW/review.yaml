# Looking back at a game: the replay and the coach's review.
replay.start: 遊戲開始。
replay.set_up: 開局準備
replay.turn: 第 {turn} 回合
replay.turn_of: 第 {turn}／{last} 回合
replay.only_watching: 現在是重播。按「從這裡接手」就能自己玩。
replay.play_on: 從這裡接手
replay.play_on_tip: 從這個局面開始新的練習局。正在觀看的對局不會改變。
replay.chances_tip: 教練估計的各方勝率。
replay.sound: "{move}：教練也找不到更好的走法。"
replay.better: 更好的走法：{move}。{name} 的勝率從 {before}% 掉到 {after}%。

review.working: 教練正在覆盤…
review.story: 這局的故事
review.moves: 你的走法
review.wars: 你的戰爭
review.click: 圖表是各方的勝率，點選就能查看當時的局面。
review.up: "{when}：從 {before}% 升到 {after}%"
review.down: "{when}：從 {before}% 降到 {after}%"
review.accuracy: 準確率 {percent}%：{number} 次要緊的抉擇中，有 {sound} 次幾乎沒有損失勝率。出兵不列入計算。
review.flawless: 教練沒有發現明顯的失誤。
review.best: "{when}：你的最佳一步"
review.next_best: 其他走法都比不上，次好的是「{move}」。
review.played: 你的走法：{move}
review.better: 更好的走法：{move}
review.explained: "{move}。{why}"
review.card_tip: 在盤面上查看這一刻。
review.mistake_tip: 在盤面上看更好的走法，還能從這裡再試一次。
review.line.played: 實際的走法
review.line.better: 更好的走法
review.line.war: 這場戰爭的勝負要看雙方出兵，所以只示範到這裡。
review.try_again: 再試一次
review.try_again_tip: 從這一步之前開始新的練習局。原本的對局不會改變。

review.column.turn: 回合
review.column.war: 戰爭
review.column.mine: 你的出兵
review.column.theirs: 對方的出兵
review.column.result: 結果
review.attacked: 你攻打 {region}（{rival}）
review.defended: "{rival} 攻打 {region}"
review.strength_of: 戰力 {number}，最多 {most}
review.peace_of: 戰力最多 {most}
review.won: 獲勝
review.lost: 落敗
review.allied: 結盟

# The kinds of mistake.
mistake.gift.advice: 行動之前，先看看下一家接著買得起什麼。
mistake.following.advice: 選行動之前，先看看誰能跟著做。
mistake.war.advice: 移動或出兵之前，先比較雙方最多能出的戰力。
mistake.ground.advice: 把米寶放在能產出你所需資源的區域。
mistake.spending.advice: 花資源或交易之前，先算好下一步還需要多少。
mistake.points.advice: 趁行動還沒被放上標記，先把分數拿到手。
mistake.ending.advice: 接近終局時，先算清每個人的分數和剩下的標記。
mistake.gift: 把分數留給對手
mistake.following: 讓對手跟著得分
mistake.war: 誤判戰爭
mistake.ground: 米寶站錯區域
mistake.spending: 資源花錯時機
mistake.points: 該得的分沒拿
mistake.ending: 終局處理失當

# Their page in the statistics.
statistics.accuracy: 準確率
accuracy.meaning: 最近 {number} 局裡，幾乎沒有損失勝率的抉擇所佔的比例。
accuracy.commonest: 最常犯的失誤
accuracy.times: "{kind}：{number} 次"
accuracy.no_mistakes: 沒有特別常犯的失誤。
accuracy.train: 練習：{theme}
accuracy.none: 下完一局後，教練會在這裡告訴你抉擇有多準。
accuracy.note: 每個點是一局，空心的是有人幫忙的對局。線是十局的平均。
accuracy.working: 教練還有 {number} 局正在覆盤…
