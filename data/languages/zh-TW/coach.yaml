# Moves that take two clicks.
coach.move.pass_on: 把標記放在「{action}」並跳過
coach.move.instead: 不{action}，改為{move}

# In a review, it fills a `name` or a `rival` that is the reader.
coach.you: 你

# The coach's reasons for a hint.
coach.forces_win: 這一步必勝，對手怎麼走都擋不住。
coach.lost: 只要對手不失誤，這局已經輸了。
coach.hope: 只能指望 {rival} 沒看出贏法。
coach.avoids_loss: 改走「{move}」就必敗。
coach.wins: 這一步能趁你領先時結束遊戲。
coach.triggers_end: 這一步能趁你領先時觸發終局。
coach.hurries_end: 你目前領先，每放一個標記就離結束更近一步。
coach.delays_end: 放下最後一個標記就會結束遊戲，而收集資源不用放標記。
coach.keeps_markers: 放下最後一個標記，等於把清空的行動卡送給 {rival}。

coach.scores: 這一步能得 {number} 分。
coach.learns: 這一步能得 {number} 分，還能學會「{ability}」。
coach.yields: 之後每次收集資源，你的區域都會產出 {number} {resource}。
coach.yields_any: 之後每次收集資源，都能拿一個自選資源。
coach.makes_room: 這樣才有地方擴張。
coach.prepares: 這是在為「{action}」存資源。
coach.saves_on: 你已經付得起「{action}」，這是在為再下一次存資源。
coach.guards: 以雙方屆時的資源，{rival} 攻打 {region} 就不再穩贏。
coach.shelters: 住滿的區域不會被攻擊。
coach.joins_ally: 你和 {rival} 是盟友，那裡的產出可以各拿一份。
coach.uses: 這一步能發揮「{ability}」的效果。
coach.stands: 米寶要先站起來才能離開。
coach.must_mark: 就算什麼都不做，也得放一個標記。
coach.chance: 眼前沒有立即的好處，但這一步的勝率最高，約 {percent}%。
coach.only_move: 這是你唯一能走的一步。

# What a move means for the rivals.
coach.blocks: "{rival} 原本能{action}得 {number} 分，你的標記正好擋住。"
coach.follows: "{rival} 能跟著{action}，得 {number} 分。"
coach.only_one_follows: 只有 {rival} 能跟著{action}，得 {number} 分。
coach.cannot_follow: "{rival} 無法跟著{action}。"
coach.nobody_follows: 沒有對手能跟著你{action}。
coach.clears_for: 行動卡清空後由 {rival} 先選，對方能{action}得 {number} 分。
coach.clears_safely: 行動卡清空後由 {rival} 先選，但對方無法靠建築、研究或擴張得分。
coach.withholds_card: 放下最後一個標記會清空行動卡，讓 {rival} 能{action}得 {number} 分。
coach.leaves_last: 要是 {rival} 放下最後一個標記，清空的行動卡就由你先選。
coach.exposes: 不過 {rival} 接著攻打 {region} 能穩贏：{margin}。
coach.spoils: 打贏了，{rival} 就會失去 {region}。
coach.spoils_crop: 打贏了，{rival} 就會失去 {region} 和那裡的{resource}。
coach.next_buys: 接著輪到 {rival}，對方能{action}得 {number} 分。

# Starting a war, and after one.
coach.margin: 戰力最多 {number} 對 {theirs}
coach.margin_on_tie: 戰力 {number} 對 {theirs}，平手也算贏
coach.outmatches: 你能穩贏：{margin}。
coach.drains: 你未必會贏，但 {rival} 不花資源就不保險。
coach.may_ally: 如果你和 {rival} 都提出停戰，就能結成同盟、共用這個區域。
coach.frees: 這樣你就能向 {rival} 開戰。
coach.conquers: 這一步能攻下失落的帝國的一個區域。
coach.boosts: 這一步能讓這場戰爭反敗為勝。
coach.retreats: 這一步能保住你的米寶。
coach.too_dear: 這樣花資源不划算，留著更有用。

# Bids.
coach.enough: "{rival} 的戰力最多 {number}，這樣出兵穩贏。"
coach.gamble: "{rival} 的戰力可達 {number}。就算對方不失誤，這樣出兵的勝率也有約 {percent}%。"
coach.spare: "{rival} 的戰力可達 {number}。只要對方真的出兵，這一仗就讓了，但資源能省下來。"
coach.vary: 出兵要有變化，才不會被看穿。
coach.surprise: 你上一仗讓了，這次出兵可能出其不意。
coach.pact: 你和 {rival} 都已喊話求和，而且停戰對你有利。
coach.break_pact: "{rival} 以為你會停戰，但出兵對你更有利。不過對方會記住這筆帳。"
coach.pact_risk: 要是 {rival} 說謊，你會失去 {region}。

# The plan, and the race to end the game.
coach.points: "{number} 分"
coach.points_and_end: "{points}並觸發終局"
coach.step.collect: 收集資源 {number} 次
coach.step.collect_twice: 收集資源兩次
coach.step.trade: 交易一次
coach.plan.ready: 接著就能{action}，得 {points}。
coach.plan.later: 等行動卡清空就能{action}，得 {points}。
coach.plan.steps: 接著{steps}，再{action}得 {points}，共需你的 {number} 個回合。
coach.levels.build: "{number} 層高塔"
coach.levels.research: "{number} 級魔法"
coach.levels.expand: "{number} 個米寶"
coach.race.ahead: 之後你離終局最近：還差 {mine}，{rival} 還差 {theirs}。
coach.race.behind: 之後 {rival} 離終局最近：還差 {theirs}，你還差 {mine}。
coach.race.level: 之後你和 {rival} 離終局一樣近：你還差 {mine}，對方還差 {theirs}。
coach.last_round.ahead: 這是最後一輪，你領先 {rival} {points}。
coach.last_round.behind: 這是最後一輪，你落後 {rival} {points}。
coach.last_round.level: 這是最後一輪，你和 {rival} 同分。

# What was wrong with a move, in a review.
coach.fault.threw_win: 這一步把必勝走成了必敗。
coach.fault.missed_win: 這一步錯過了必勝的走法。
coach.fault.lost: 走了這一步，只要對手不失誤就輸定了。
coach.fault.outmatched: 這一仗 {rival} 能穩贏：{margin}。
coach.fault.followed: 這一步讓 {rival} 能跟著{action}，得 {number} 分。
coach.fault.cleared: 這一步送出了清空的行動卡，讓 {rival} 能{action}得 {number} 分。
coach.fault.unblocked: 這一步沒擋住，讓 {rival} 能{action}得 {number} 分。
coach.fault.points: 這一步少拿了 {number} 分。
coach.fault.exposed: 這一步讓 {rival} 攻打 {region} 能穩贏：{margin}。
coach.fault.missed_raid: 這一步錯過了在 {region} 穩贏 {rival} 的機會：{margin}。
coach.fault.short: 這一步讓 {name} 差 {number} {resource}才能{action}。
coach.fault.income: 這一步讓 {name} 每次收集資源都少拿 {number} {resource}。
coach.fault.hasty: 這分拿得太急，讓 {name} 少了 {number} 個資源。
coach.fault.poorer: 這一步讓 {name} 少了 {number} 個資源。
coach.fault.subtle: 眼前沒有損失，但之後幾回合對 {name} 比較不利。

# A person's wars, in a review.
coach.war.overbid: 對方戰力最多 {theirs}，你卻出了 {number}。「{move}」一樣穩贏。
coach.war.needless: 有一部分白花了：它能贏的仗，「{move}」也都能贏。
coach.war.allied: 你和 {rival} 結成了同盟。
coach.war.sure: 穩贏，而且沒有浪費。
coach.war.free: 不花資源就穩贏。
coach.war.gamble: 賭贏了：{rival} 的戰力原本可達 {number}。
coach.war.could_be_sure: 「{move}」就能穩贏。
coach.war.saved: 省得好：{rival} 花了 {number} 個資源，你一個也沒花。
coach.war.would_have_won: 「{move}」就能贏過 {rival} 這次的出兵。
coach.war.outbid: 你怎麼出兵都贏不了這一手。
coach.war.none: 你沒有打任何一仗。
coach.war.ledger: "{number} 場戰爭你贏了 {won} 場。你共花了 {spent} 個資源，對方花了 {theirs} 個。"
coach.war.worth_losing: 只要能耗光贏家的資源，輸掉一仗也可能划算。
coach.habit.nothing: 你有個習慣：有得選的 {most} 場戰爭中，{number} 場一個資源也沒花。
coach.habit.nothing.cure: 偶爾要出兵，否則對手用最小的兵力就能贏。
coach.habit.same: 你有個習慣：有得選的 {most} 場戰爭中，{number} 場的戰力都是 {strength}。
coach.habit.same.cure: 出兵要有變化，否則對手只要剛好壓過你就行。
coach.habit.high: 你有個習慣：有得選的 {most} 場戰爭中，{number} 場不是穩贏就是全力出兵。
coach.habit.high.cure: 偶爾要少出一點，否則對手會一毛不花、等你耗光資源。
coach.habit.none: 你的出兵沒有能被對手利用的習慣。

# The story of a game.
coach.story.comeback: 逆轉勝：{name} 在第 {turn} 回合的勝率只剩 {percent}%。
coach.story.slipped: 到手的勝利溜走了：{name} 在第 {turn} 回合的勝率曾有 {percent}%。
coach.story.by_wars: 局勢主要是在戰爭中扭轉的。
coach.story.by_own_slips: 主要是 {name} 自己的失誤扭轉了局勢。
coach.story.by_slips: 主要是別人的失誤扭轉了局勢。
coach.story.favourite: 從第 {turn} 回合起，{name} 一直最被看好。
coach.story.decided: 從第 {turn} 回合起，{name} 已有必勝的走法。
coach.story.shared: 這一局並列獲勝。
coach.story.lesson: 下一局記得：{advice}
coach.story.war: "{name} 贏了 {region} 的戰爭。"
coach.story.dear_war: "{name} 贏了 {region} 的戰爭，但代價太高。"
coach.story.price: "{name} 花了 {number} 個資源，{rival} 花了 {theirs} 個。"
coach.story.alliance: "{name} 和 {rival} 在 {region} 結成同盟。"
coach.story.slip: "{name} 失誤了：{move}。"
coach.story.kept: 改走「{move}」，{name} 就能保住 {percent}% 的勝率。
