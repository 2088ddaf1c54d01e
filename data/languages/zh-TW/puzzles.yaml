# The puzzles.
puzzles.words: 找出唯一能穩贏的一步，不管對手怎麼走、怎麼出兵。
puzzles.rating: 解題等級分
puzzles.solved: 已解開 {number} 題，共 {most} 題
puzzles.play: 開始解題
puzzles.own: 錯過的勝局（{number}）
puzzles.own_words: 你在自己的對局中錯過的必勝走法，會變成這裡的題目。
puzzles.searching: 正在從你最近的對局尋找錯過的勝局…
puzzles.no_own: 你的對局裡還沒找到錯過的勝局。
puzzles.own_gone: 這些題目的對局存檔已經不在了。
puzzles.none: 沒有這一類的題目。
puzzles.full_only: 僅限完整規則
puzzles.later: 玩過完整規則之後，就會出現這些殘局。

puzzle.title: 殘局 · {rules} · 難度 {number}
puzzle.aim: 找出唯一必勝的一步。
puzzle.own_title: 出自你的對局 · {rules} · 難度 {number}
puzzle.own_aim: 這一輪你原本有必勝的走法，找找看。
puzzle.ties: 同分時依序比：{order}。
puzzle.tie.tower: 高塔
puzzle.tie.meeples: 米寶
puzzle.tie.meeples_outside_ruins: 米寶（遺跡裡的不算）
puzzle.tie.magic: 魔法
puzzle.tie.resources: 資源
puzzle.finish: "{title} · 把勝局走完"
puzzle.no_help: 解題時不能使用。結束後可以再試一次。
puzzle.kept: 殘局不會存檔，也不計入戰績。
puzzle.over: 這次解題結束了。
puzzle.solved: 解開了！
puzzle.rating: 解題等級分：{number}（{change}）。
puzzle.rating_halved: 解題等級分：{number}（{change}，事先知道主題，所以減半）。
puzzle.next: 下一題
puzzle.all: 所有殘局
puzzle.wrong: "{move}：這一步無法穩贏。"
puzzle.wrong_bid: 這樣出兵，對手有辦法破解。
puzzle.slipped: 必勝的機會溜走了。
puzzle.right: 正解：{move}。
puzzle.line.wrong: 你的走法
puzzle.line.right: 正解
puzzle.won: "{name} 以 {first} 比 {second} 獲勝。"
puzzle.shared: "{name} 以 {number} 分並列第一。"
puzzle.won_level: "{name} 獲勝。"

theme.block: 卡位
theme.block.words: 搶先選走對手需要的行動。
theme.tie_break: 同分決勝
theme.tie_break.words: 最後會同分，先算清楚同分時比什麼。
theme.trade: 交易
theme.trade.words: 換到對的資源，比眼前的一分更重要。
theme.sure_war: 必勝之戰
theme.sure_war.words: 發動一場戰爭，不管對手怎麼出兵，你都能贏得對局。
theme.timing: 終局時機
theme.timing.words: 在對你有利的時候結束對局，有時得先等一等。
theme.following: 跟隨
theme.following.words: 對手也能跟隨你的行動，別讓他們佔到便宜。
theme.ability: 技能
theme.ability.words: 仔細看你的陣營卡，上面有別人沒有的辦法。
theme.ground: 地利
theme.ground.words: 一個米寶站在哪裡，就決定了勝負。
theme.counting: 算分
theme.counting.words: 算清楚每個人最後的分數，別只看自己的。
