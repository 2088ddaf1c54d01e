# The coach's reasons for a hint.
coach.forces_win: 這一步必勝，對手怎麼走都擋不住。
coach.lost: 只要對手不失誤，這局已經輸了。
coach.hope: 只能指望 {rival} 沒看出贏法。
coach.avoids_loss: 改走「{move}」就必敗。
coach.wins: 這一步能趁你領先時結束遊戲。
coach.triggers_end: 這一步能趁你領先時觸發終局。
coach.hurries_end: 你目前領先，每放一個標記就離結束更近一步。
coach.delays_end: 放下最後一個標記就會結束遊戲，而收集資源不用放標記。
coach.keeps_markers: 放下最後一個標記，等於幫對手清空行動卡。

coach.scores: 這一步能得 {number} 分。
coach.learns: 這一步能得 {number} 分，還能學會「{ability}」。
coach.yields: 之後每次都能收集 {number} {resource}。
coach.yields_any: 之後就能收集一個自選資源。
coach.makes_room: 有落單的米寶，才有地方擴張。
coach.affords: 之後你就付得起「{action}」了。
coach.affords_points: 之後你就付得起「{action}」，能得 {number} 分。
coach.affords_later: 等行動卡清空，你就付得起「{action}」了。
coach.guards: "{rival} 原本能在 {region} 壓過你，現在不行了。"
coach.nears: 之後只差 {number} {resource}就能{action}。
coach.gathers: 你會獲得 {number} 個資源。
coach.uses: 這一步能發揮「{ability}」的效果。
coach.stands: 米寶要先站起來才能離開。
coach.blocks: "{rival} 也能{action}，你先放標記就能擋住對方。"
coach.nobody_follows: 沒有對手能跟著你{action}。
coach.harmless: 你非放標記不可，而「{action}」對對手的好處最少。
coach.chance: 眼前沒有立即的好處，但這一步的勝率最高，約 {percent}%。
coach.only_move: 這是你唯一能走的一步。

# What a move means for the rivals.
coach.blocks_points: "{rival} 原本能{action}得 {number} 分，你的標記正好擋住。"
coach.one_follows: 只有 {rival} 能跟著{action}，得 {number} 分。
coach.several_follow: 有 {number} 位對手能跟著{action}，包括 {rival}。
coach.clears_for: 行動卡清空後由 {rival} 先選，對方能{action}得 {number} 分。
coach.clears_safely: 行動卡清空後由 {rival} 先選，但對方拿不到分數。
coach.withholds_card: 放下最後一個標記會清空行動卡，讓 {rival} 能{action}得 {number} 分。
coach.leaves_last: 要是 {rival} 放下最後一個標記，清空的行動卡就由你先選。
coach.exposes: 不過 {rival} 接著能攻打 {region}，戰力最多 {theirs}，你只有 {number}。
coach.spoils: 打贏了，{rival} 就會失去 {region}。
coach.spoils_crop: 打贏了，{rival} 就會失去 {region} 和那裡的{resource}。
coach.next_buys: 接著輪到 {rival}，對方能{action}得 {number} 分。
coach.next_idle: 接著輪到 {rival}，對方拿不到分數。
coach.you_next: 下一個行動由你來選。

coach.better_chance: 這一步的勝率比較高，約 {percent}%。
coach.outmatches: 你的戰力可達 {number}，{rival} 最多只有 {theirs}。
coach.drains: "{rival} 想贏你，就得花掉資源。"
coach.may_ally: 如果你和 {rival} 都提出停戰，就能結成同盟、共用這個區域。
coach.frees: 這樣你就能向 {rival} 開戰。
coach.conquers: 這一步能攻下失落的帝國的一個區域。
coach.boosts: 這一步能讓這場戰爭反敗為勝。
coach.retreats: 這一步能保住你的米寶。
coach.too_dear: 這樣花資源不划算，留著更有用。

coach.enough: "{rival} 的戰力最多 {number}，這樣出兵穩贏。"
coach.cheap: "{rival} 的戰力可達 {number}，但多半捨不得花資源；對方不多出兵的話，這樣就夠了。"
coach.gamble: "{rival} 的戰力最多可達 {number}。就算對方不失誤，這樣出兵的勝率也有約 {percent}%。"
coach.spare: "{rival} 的戰力最多可達 {number}。把資源留給更值得的地方吧。"
coach.vary: 出兵要有變化，才不會被看穿。
coach.pact: 你和 {rival} 都已喊話求和，而且停戰對你有利。
coach.break_pact: "{rival} 以為你會停戰，但出兵對你更有利。不過對方會記住這筆帳。"
coach.stocks: 這一步能存下{resource}，之後{action}時用得到。
coach.shelters: 住滿的區域不會被攻擊。
coach.joins_ally: 你和 {rival} 是盟友，那裡的產出可以各拿一份。
coach.clears: 最後一個標記會清空行動卡，所有行動都將重新開放。
coach.pact_risk: 要是 {rival} 說謊，你會失去 {region}。

# What was wrong with a move, in a review.
coach.fault.threw_win: 這一步把必勝走成了必敗。
coach.fault.lost: 走了這一步，只要對手不失誤，你就輸定了。
coach.fault.outmatched: 你的戰力最多只有 {number}，{rival} 卻可達 {theirs}。
coach.fault.followed: 這一步讓 {rival} 能跟著{action}，得 {number} 分。
coach.fault.cleared: 這一步把清空的行動卡送給了 {rival}，對方能{action}得 {number} 分。
coach.fault.unblocked: 這一步沒擋住 {rival}，對方能{action}得 {number} 分。
coach.fault.points: 這一步少拿了 {number} 分。
coach.fault.exposed: 這一步讓 {rival} 能攻打 {region}，戰力最多 {theirs}，你只有 {number}。
coach.fault.missed_raid: 這一步錯過了攻打 {region} 的機會：你的戰力可達 {number}，{rival} 最多只有 {theirs}。
coach.fault.short: 這一步讓你差 {number} {resource}才能{action}。
coach.fault.income: 這一步讓你每次少收集 {number} {resource}。
coach.fault.crop: 這一步讓你每次少收集 {number} {resource}，偏偏你更需要這種資源。
coach.fault.hasty: 這分拿得太急，資源留在市鎮更有用。
coach.fault.poorer: 這一步讓你少了 {number} 個資源。
coach.fault.subtle: 眼前沒有損失，但之後幾回合對你比較不利。
