# The coach's reasons for a hint.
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

coach.outmatches: You can field {number}, and {rival} at most {theirs}.
coach.drains: To beat you, {rival} must spend resources that it needs.
coach.may_ally: If you and {rival} both offer peace, you share the region as allies.
coach.frees: It frees you to make war on {rival}.
coach.conquers: It takes a region of the Lost Kingdom.
coach.boosts: It turns this war into a win.
coach.retreats: It saves your meeple.
coach.too_dear: The resources are worth more to you than what they would save.

coach.enough: "{rival} can field at most {number}, and this should be enough."
coach.gamble: "{rival} can field up to {number}. This bid wins about {percent}% of the time."
coach.spare: "{rival} can field up to {number}. Save your resources for something better."
coach.vary: Vary your bids, so that nobody can read you.
coach.pact: You and {rival} have both called for peace, and it suits you.
coach.break_pact: "{rival} expects peace, but a hand would serve you better. It will be remembered."
