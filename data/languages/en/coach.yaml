# The coach's reasons for a hint.
coach.forces_win: This wins by force, whatever your rivals do.
coach.lost: The game is lost if your rivals play right.
coach.hope: Your hope is that {rival} misses the win.
coach.avoids_loss: “{move}” would lose by force.
coach.wins: This ends the game while you are ahead.
coach.triggers_end: It triggers the end while you are ahead.
coach.hurries_end: You are ahead, and each marker brings the end nearer.
coach.delays_end: The last marker would end the game, and collecting places none.
coach.keeps_markers: The last marker would clear the card for your rivals.

coach.scores: It scores {number} points.
coach.scores.one: It scores a point.
coach.learns: It scores {number} points and gives you {ability}.
coach.learns.one: It scores a point and gives you {ability}.
coach.yields: You will then collect {number} {resource} each time.
coach.yields_any: You will then collect a resource of your choice.
coach.makes_room: A meeple on its own gives you room to Expand.
coach.affords: You can then afford to {action}.
coach.affords_points: You can then afford to {action}, for {number} points.
coach.affords_points.one: You can then afford to {action}, for a point.
coach.affords_later: You can then afford to {action} once the card clears.
coach.guards: "{rival} could have overpowered you in {region}, and now cannot."
coach.nears: You will then need only {number} more {resource} to {action}.
coach.stocks: It stores up {resource}, which you need to {action}.
coach.shelters: A full region cannot be attacked.
coach.joins_ally: You and {rival} are allies, so both of you collect there in full.
coach.clears: The last marker clears the card, which frees every action again.
coach.gathers: You gain {number} resources.
coach.gathers.one: You gain a resource.
coach.uses: It makes use of {ability}.
coach.stands: A meeple must stand up before it can leave.
coach.blocks: "{rival} could {action} too, and your marker blocks it."
coach.nobody_follows: No rival is able to {action} after you.
coach.harmless: You must place a marker, and {action} does your rivals least good.
coach.chance: Nothing pays at once, but this leaves you the best chance, about {percent}%.
coach.only_move: It is your only move.

# What a move means for the rivals.
coach.blocks_points: Your marker stops {rival}, who could {action} for {number} points.
coach.blocks_points.one: Your marker stops {rival}, who was ready to {action}.
coach.one_follows: Only {rival} can follow and {action}, for {number} points.
coach.one_follows.one: Only {rival} can follow and {action}, for a point.
coach.several_follow: "{number} rivals can follow and {action}, among them {rival}."
coach.clears_for: "{rival} gets the clear card, and can {action} for {number} points."
coach.clears_for.one: "{rival} gets the clear card, and can {action} for a point."
coach.clears_safely: "{rival} gets the clear card, but can buy no points with it."
coach.withholds_card: The last marker would clear the card for {rival} to {action}, for {number} points.
coach.withholds_card.one: The last marker would clear the card for {rival} to {action}.
coach.leaves_last: If {rival} places the last marker, you get the clear card.
coach.exposes: But {rival} can then attack {region}, with up to {theirs} against your {number}.
coach.spoils: Win, and {rival} loses {region}.
coach.spoils_crop: Win, and {rival} loses {region} and its {resource}.
coach.next_buys: "{rival} moves next, and can {action} for {number} points."
coach.next_buys.one: "{rival} moves next, and can {action} for a point."
coach.next_idle: "{rival} moves next, and can buy no points."
coach.you_next: You choose the next action.

coach.better_chance: It leaves you a better chance, about {percent}%.
coach.outmatches: You can field {number}, and {rival} at most {theirs}.
coach.drains: You may not win, but {rival} has to spend resources to be safe.
coach.may_ally: If you and {rival} both offer peace, you share the region as allies.
coach.frees: It frees you to make war on {rival}.
coach.conquers: It takes a region of the Lost Kingdom.
coach.boosts: It turns this war into a win.
coach.retreats: It saves your meeple.
coach.too_dear: The resources are worth more to you than what they would save.

coach.enough: "{rival} can field at most {number}, so this is sure to win the war."
coach.cheap: "{rival} could field {number}, but does better to keep the resources. If so, this is enough."
coach.gamble: "{rival} can field up to {number}. Against best play this bid wins about {percent}% of the time."
coach.spare: "{rival} can field up to {number}. Save your resources for something better."
coach.vary: Vary your bids, so that nobody can read you.
coach.pact: You and {rival} have both called for peace, and it suits you.
coach.break_pact: "A hand serves you better than peace, though {rival} will remember it."
coach.pact_risk: If {rival} is lying, you lose {region}.

# What was wrong with a move, in a review.
coach.fault.threw_win: It turned a won game into a lost one.
coach.fault.lost: After it the game was lost, if your rivals played right.
coach.fault.outmatched: You could field only {number}, and {rival} {theirs}.
coach.fault.followed: It let {rival} follow and {action}, for {number} points.
coach.fault.followed.one: It let {rival} follow and {action}.
coach.fault.cleared: It gave {rival} the clear card, to {action} for {number} points.
coach.fault.cleared.one: It gave {rival} the clear card, and the chance to {action}.
coach.fault.unblocked: It left {rival} free to {action}, for {number} points.
coach.fault.unblocked.one: It left {rival} free to {action}.
coach.fault.points: It passed up {number} points.
coach.fault.points.one: It passed up a point.
coach.fault.exposed: It left {region} open to {rival}, with up to {theirs} against your {number}.
coach.fault.missed_raid: It gave up an attack on {region}, with up to {number} against {rival}'s {theirs}.
coach.fault.short: It left you {number} {resource} short of being able to {action}.
coach.fault.income: It left you collecting {number} less {resource} each time.
coach.fault.crop: It left you collecting {number} less {resource}, which you needed more.
coach.fault.hasty: It scored too soon, with resources that were worth more in your town.
coach.fault.poorer: It left you with {number} fewer resources.
coach.fault.poorer.one: It left you with one resource fewer.
coach.fault.subtle: It lost nothing at once, but the turns after it look worse for you.
