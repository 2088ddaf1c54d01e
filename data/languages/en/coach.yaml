# Moves that take two clicks.
coach.move.pass_on: Pass, with your marker on {action}
coach.move.instead: "{move}, instead of {action}"

# In a review, it fills a `name` or a `rival` that is the reader. So those never begin a sentence there.
coach.you: you

# The coach's reasons for a hint.
coach.forces_win: This wins by force, against every reply.
coach.lost: The game is lost against best play.
coach.hope: Your hope is that {rival} misses the win.
coach.avoids_loss: “{move}” would lose by force.
coach.wins: This ends the game while you are ahead.
coach.triggers_end: It triggers the end while you are ahead.
coach.hurries_end: You are ahead, and each marker brings the end nearer.
coach.delays_end: The last marker would end the game, and Collect places none.
coach.keeps_markers: The last marker would give {rival} the clear card.

coach.scores: It scores {number} points.
coach.scores.one: It scores a point.
coach.learns: It scores {number} points and gives you {ability}.
coach.learns.one: It scores a point and gives you {ability}.
coach.yields: Your regions then yield {number} {resource} for each Collect.
coach.yields_any: Each Collect then brings a resource of your choice.
coach.makes_room: It gives you room to Expand.
coach.prepares: It saves up for your next {action}.
coach.saves_on: You can afford to {action} already, and this saves up for the time after.
coach.guards: As the towns then stand, {rival} is no longer sure to win a war for {region}.
coach.shelters: A full region cannot be attacked.
coach.joins_ally: You and {rival} are allies, so both of you collect there in full.
coach.uses: It makes use of {ability}.
coach.stands: A meeple must stand up before it can leave.
coach.must_mark: You must place a marker, even if you do nothing.
coach.chance: Nothing pays at once, but this leaves you the best chance, about {percent}%.
coach.only_move: It is your only move.

# What a move means for the rivals.
coach.blocks: Your marker stops {rival}, who could {action} for {number} points.
coach.blocks.one: Your marker stops {rival}, who was ready to {action}.
coach.follows: "{rival} can follow and {action}, for {number} points."
coach.follows.one: "{rival} can follow and {action}, for a point."
coach.only_one_follows: Only {rival} can follow and {action}, for {number} points.
coach.only_one_follows.one: Only {rival} can follow and {action}, for a point.
coach.cannot_follow: "{rival} cannot follow and {action}."
coach.nobody_follows: No rival can follow and {action}.
coach.clears_for: "{rival} gets the clear card, and can {action} for {number} points."
coach.clears_for.one: "{rival} gets the clear card, and can {action} for a point."
coach.clears_safely: "{rival} gets the clear card, but cannot Build, Research or Expand for points."
coach.withholds_card: The last marker would clear the card for {rival} to {action}, for {number} points.
coach.withholds_card.one: The last marker would clear the card for {rival} to {action}.
coach.leaves_last: If {rival} places the last marker, you get the clear card.
coach.exposes: "But {rival} is then sure to win a war for {region}: {margin}."
coach.spoils: Win, and {rival} loses {region}.
coach.spoils_crop: Win, and {rival} loses {region} and its {resource}.
coach.next_buys: "{rival} moves next, and can {action} for {number} points."
coach.next_buys.one: "{rival} moves next, and can {action} for a point."

# Starting a war, and after one.
coach.margin: strength {number} against at most {theirs}
coach.margin_on_tie: strength {number} against at most {theirs}, and the tie
coach.outmatches: "You can be sure of this war: {margin}."
coach.drains: You may not win, but {rival} cannot be safe without spending.
coach.may_ally: If you and {rival} both offer peace, you share the region as allies.
coach.frees: It frees you to make war on {rival}.
coach.conquers: It takes a region of the Lost Kingdom.
coach.boosts: It turns this war into a win.
coach.retreats: It saves your meeple.
coach.too_dear: The resources are worth more to you than what they would save.

# Bids.
coach.enough: "{rival} could field at most {number}, so this is a sure win."
coach.gamble: "{rival} could field {number}. Against best play this bid wins about {percent}% of the time."
coach.spare: "{rival} could field {number}. This gives up the war against any real hand, and saves your resources."
coach.vary: Vary your bids, so that nobody can read you.
coach.surprise: You gave up your last war, so a hand may surprise.
coach.pact: You and {rival} have both called for peace, and it suits you.
coach.break_pact: "A hand serves you better than peace, though {rival} will remember it."
coach.pact_risk: If {rival} is lying, you lose {region}.

# The plan, and the race to end the game.
coach.points: "{number} points"
coach.points.one: a point
coach.points_and_end: "{points}, triggering the end"
coach.step.collect: Collect {number} times
coach.step.collect.one: Collect
coach.step.collect_twice: Collect twice
coach.step.trade: Trade
coach.plan.ready: You can then {action}, for {points}.
coach.plan.later: You can then {action} for {points}, once the card clears.
coach.plan.steps: "Next: {steps}, then {action} for {points}. That takes {number} of your turns."
coach.plan.steps.one: "Next: {steps}, then {action} for {points} on your next turn."
coach.levels.build: "{number} tower levels"
coach.levels.build.one: one tower level
coach.levels.research: "{number} magic levels"
coach.levels.research.one: one magic level
coach.levels.expand: "{number} meeples"
coach.levels.expand.one: one meeple
coach.race.ahead: "You then lead the race to the end: {mine} to go, against {rival}'s {theirs}."
coach.race.behind: "{rival} then leads the race to the end: {theirs} to go, against your {mine}."
coach.race.level: "The race to the end is then level: {mine} to go for you, {theirs} for {rival}."
coach.last_round.ahead: It is the last round, and you lead {rival} by {points}.
coach.last_round.behind: It is the last round, and you trail {rival} by {points}.
coach.last_round.level: It is the last round, and you and {rival} are level on points.

# What was wrong with a move, in a review.
coach.fault.threw_win: It turned a won game into a lost one.
coach.fault.missed_win: It passed up a forced win.
coach.fault.lost: After it the game was lost against best play.
coach.fault.outmatched: "It gave {rival} an easy war: {margin}."
coach.fault.followed: It let {rival} follow and {action}, for {number} points.
coach.fault.followed.one: It let {rival} follow and {action}.
coach.fault.cleared: It gave {rival} the clear card, to {action} for {number} points.
coach.fault.cleared.one: It gave {rival} the clear card, and the chance to {action}.
coach.fault.unblocked: It left {rival} free to {action}, for {number} points.
coach.fault.unblocked.one: It left {rival} free to {action}.
coach.fault.points: It passed up {number} points.
coach.fault.points.one: It passed up a point.
coach.fault.exposed: "It left {rival} an easy war for {region}: {margin}."
coach.fault.missed_raid: "It passed up an easy war for {region} against {rival}: {margin}."
coach.fault.short: It left {name} {number} {resource} short of being able to {action}.
coach.fault.income: It left {name} with {number} less {resource} from each Collect.
coach.fault.hasty: It scored too soon, and left {name} {number} resources poorer.
coach.fault.hasty.one: It scored too soon, and left {name} a resource poorer.
coach.fault.poorer: It left {name} with {number} fewer resources.
coach.fault.poorer.one: It left {name} with one resource fewer.
coach.fault.subtle: It lost nothing at once, but the turns after it look worse for {name}.

# A person's wars, in a review.
coach.war.overbid: You bid {number} against at most {theirs}. “{move}” was just as sure.
coach.war.needless: "Part of it could gain nothing: “{move}” wins whenever it does."
coach.war.allied: You and {rival} became allies.
coach.war.sure: A sure win, with nothing wasted.
coach.war.free: A sure win, for nothing.
coach.war.gamble: "A gamble that paid: {rival} could have fielded {number}."
coach.war.could_be_sure: “{move}” was a sure win.
coach.war.saved: "Well saved: it cost {rival} {number} resources, and you none."
coach.war.would_have_won: “{move}” would have beaten what {rival} bid.
coach.war.outbid: No hand of yours would have beaten that.
coach.war.none: You fought no war.
coach.war.ledger: "You won {won} of {number} wars. Resources spent on them: {spent} by you, {theirs} against you."
coach.war.ledger.one: "You won {won} of 1 war. Resources spent on it: {spent} by you, {theirs} against you."
coach.war.worth_losing: A war can be worth losing, if it empties the winner's town.
coach.habit.nothing: "A habit: you paid nothing in {number} of the {most} wars in which you had a choice."
coach.habit.nothing.cure: Pay in a war now and then, or a rival wins it with the smallest hand.
coach.habit.same: "A habit: you bid a strength of {strength} in {number} of the {most} wars in which you had a choice."
coach.habit.same.cure: Vary your bids, or a rival bids just enough to beat them.
coach.habit.high: "A habit: you bid a sure win, or all in, in {number} of the {most} wars in which you had a choice."
coach.habit.high.cure: Bid low now and then, or a rival pays nothing and lets you empty your town.
coach.habit.none: Your bids show no habit that a rival could use.

# The story of a game.
coach.story.comeback: "A comeback for {name}, from {percent}% at turn {turn}."
coach.story.slipped: "It slipped away from {name}, after {percent}% at turn {turn}."
coach.story.by_wars: The wars did most to turn it.
coach.story.by_own_slips: Slips by {name} did most to turn it.
coach.story.by_slips: Slips by others did most to turn it.
coach.story.favourite: The odds favoured {name} from turn {turn} on.
coach.story.decided: From turn {turn}, nothing could stop {name} but a slip.
coach.story.shared: The win was shared.
coach.story.lesson: "For your next game: {advice}"
coach.story.war: The war for {region} went to {name}.
coach.story.dear_war: The war for {region} went to {name}, at too high a price.
coach.story.price: "Resources spent: {number} by {name}, {theirs} by {rival}."
coach.story.alliance: The war for {region} made allies of {name} and {rival}.
coach.story.slip: "A slip by {name}: {move}."
coach.story.kept: “{move}” would have kept {name} at {percent}%.
