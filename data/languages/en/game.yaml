# The words of the game itself: pieces, the log, and the reasons for refusing a move.
language.name: English

list.comma: ", "
list.and: "{others} and {last}"
list.sentences: "{first} {then}"

resource.food: food
resource.ore: ore
resource.mana: mana
amount.food: "{number} food"
amount.ore: "{number} ore"
amount.mana: "{number} mana"
amount.nothing: nothing

action.patrol: Patrol
action.quest: Quest
action.build: Build
action.research: Research
action.expand: Expand
action.trade: Trade
action.retreat: Retreat
action.collect: Collect

terrain.plains: Plains
terrain.mountain: Mountain
terrain.forest: Forest
terrain.crags: Crags
terrain.ruins: Ruins
terrain.capital: Capital
terrain.water: Water

seat.colour1: White
seat.colour2: Blue
seat.colour3: Violet
seat.colour4: Black
seat.colour5: Orange
seat.neutral: Lost Kingdom
seat.namesake: "{name} ({colour})"

ability.unnamed: "{faction} {number}"
ability.house_rule: House Rule
# What to replace when a card's text is told of a rival. The longest match wins, so an object is found by its neighbour.
voice.third_person: >-
  you > they; your > their; yours > theirs; yourself > themselves;
  you. > them.; you, > them,; than you > than them; than you do > than they do; than you have > than they have;
  beside you > beside them; to you > to them; from you > from them; for you > for them; with you > with them;
  against you > against them; of you > of them; by you > by them; cost you > cost them; costs you > costs them;
  gives you > gives them; pays you > pays them; lets you > lets them; attacks you > attacks them;
  beats you > beats them; betrays you > betrays them;
  Gain > They gain; Take > They take; Steal > They steal; Lose > They lose; Pay > They pay;
  , gain > , they gain; , take > , they take; , steal > , they steal; , lose > , they lose; , pay > , they pay

event.take: "{name} takes {amounts}."
event.settle: "{name} settles in {region}."
event.clear: The markers are taken off.
event.choose: "{name} chooses {thing}."
event.pass: "{name} passes."
event.collect: "{name} collects {amounts}."
event.collect.nothing: "{name} collects nothing."
event.collect.choice: "{name} collects {number} resources of its choice."
event.collect.choice.one: "{name} collects a resource of its choice."
event.gain: "{name} gains {amounts}."
event.lose: "{name} loses {amounts}."
event.steal: "{name} takes {amounts} from {other}."
event.tokens: "{name} gains {number} tokens."
event.tokens.one: "{name} gains a token."
event.tokens.spent: "{name} spends {number} tokens."
event.tokens.spent.one: "{name} spends a token."
event.patrol: "{name} patrols with a pair from {origin} to {region}."
event.patrol.one: "{name} patrols from {origin} to {region}."
event.quest: "{name} quests with a pair from {origin} to {region}."
event.quest.one: "{name} quests from {origin} to {region}."
event.stand: "{name} stands up in {region}."
event.build: "{name} builds tower level {number} for {amounts}."
event.research: "{name} learns magic {number} for {amounts}."
event.expand: "{name} adds a meeple in {region} for {amounts}."
event.trade: "{name} trades {amounts} for {thing}."
event.ability: "{name} uses {thing}."
event.deed: "{name} pays {amounts}."
event.give_up: "{name} gives up a meeple in {region}."
event.level_lost.tower: The tower of {name} falls to level {number}.
event.level_lost.magic: The magic of {name} falls to level {number}.
event.war.invasion: "{name} attacks {other} in {region}!"
event.war.betrayal: "{name} makes war on {other}!"
event.war.neutral: "{name} attacks the neutral in {region}; {other} defends it."
event.call: "{name} calls for peace."
event.seal: "{name} seals a bid."
event.reveal: "{name} bids {amounts}: strength {number}."
event.reveal.empty: "{name} bids an empty hand: strength {number}."
event.reveal.peace: "{name} offers peace."
event.boost: "{name} adds {amounts}: strength {number}."
event.victory.strength: "{name} is stronger and wins the war."
event.victory.tie: "{name} wins the war on a tie."
event.victory.peace: "{name} wins the war: peace loses to any hand."
event.victory.truce: "{name} wins the war: two offers of peace go to the defender."
event.death: "{name} loses {number} meeples in {region}."
event.death.one: "{name} loses a meeple in {region}."
event.death.neutral: The neutral in {region} falls.
event.retreat: "{name} retreats to {region} for {amounts}."
event.place: "{name} starts again in {region}."
event.conquer: "{name} conquers {region} for {amounts}."
event.alliance: "{name} and {other} are now allies."
event.betrayal: "{name} betrays {other}!"
event.ending.build: "{name} tops out the tower: the end is triggered."
event.ending.research: "{name} masters magic: the end is triggered."
event.ending.expand: "{name} has every meeple in play: the end is triggered."
event.over: The game is over.

follow.patrol: "{name} follows with a pair: {origin} to {region}."
follow.patrol.one: "{name} follows: {origin} to {region}."
follow.quest: "{name} follows with a pair: {origin} to {region}."
follow.quest.one: "{name} follows: {origin} to {region}."
follow.stand: "{name} follows: stands up in {region}."
follow.build: "{name} follows: tower {number} for {amounts}."
follow.research: "{name} follows: magic {number} for {amounts}."
follow.expand: "{name} follows: a meeple in {region} for {amounts}."
follow.trade: "{name} follows: {amounts} for {thing}."

move.take: Take {amounts}
move.gain: Take {amounts}
move.discard: Discard {amounts}
move.settle: Settle in {region}
move.collect: Collect
move.choose: Choose {thing}
move.betray: Betray {other}
move.patrol: Patrol from {origin} to {region}
move.patrol.pair: Patrol with the pair from {origin} to {region}
move.patrol.war: Patrol from {origin} to {region} and betray your ally
move.quest: Quest from {origin} to {region}
move.quest.pair: Quest with the pair from {origin} to {region}
move.quest.war: Quest from {origin} to {region} and betray your ally
move.stand: Stand up in {region}
move.build: Build
move.research: Research
move.expand: Expand in {region}
move.trade: Trade {amounts} for {thing}
move.pass: Pass
move.bid: Bid {amounts}
move.bid.empty: Bid an empty hand
move.peace: Offer peace
move.boost: Add to your hand
move.retreat: Retreat from {origin} to {region}
move.place: Start again in {region}
move.pay: Pay {amounts}
move.deed: Do deed {number}
move.deed.meeple: Do deed {number}, and give up a meeple in {region}
move.named_deed: Use {thing}
move.named_deed.meeple: Use {thing}, and give up a meeple in {region}
move.target: Strike {other}

part.food: "{number} food"
part.ore: "{number} ore"
part.mana: "{number} mana"
part.limit: Limit of {number}
part.abilities: "{number} abilities"
part.meeples: "{number} meeples"
part.meeples.one: 1 meeple
part.magic: Magic {number}
part.tower: Tower {number}
part.capitals: Capitals
part.lost_regions: "{number} lost regions"
part.lost_regions.one: 1 lost region
part.neutrals: "{number} neutrals beaten"
part.neutrals.one: 1 neutral beaten
part.idle: "{number} in ruins"

result.wins: "{name} wins!"
result.shared: "{name} share the win!"
result.tie.tower: Tied on points; the higher tower breaks the tie.
result.tie.meeples: Tied on points; more meeples break the tie.
result.tie.magic: Tied on points; higher magic breaks the tie.
result.tie.resources: Tied on points; more resources break the tie.

refusal.unreadable: That is not a move.
refusal.misspelt: That is not a move. Did you mean '{word}'?
refusal.unreadable_form: Write that move like '{example}'.
refusal.call: Seat {number} cannot call for peace now. Each side may call once, before any bid, where peace is allowed.
refusal.not_allowed: That is not allowed now.
refusal.phase.take: First take your starting resources.
refusal.phase.settle: First settle your meeples on your own card.
refusal.phase.turn: A turn begins with choosing an action.
refusal.phase.action: You chose {action}; now perform it.
refusal.phase.follow: Follow with {action}, or collect.
refusal.phase.bonus: Take the extra {action}, or pass.
refusal.phase.gain: First choose the resources that you gain.
refusal.phase.discard: First choose the resources that you lose.
refusal.phase.target: First choose the rival to strike.
refusal.phase.bid: A war is on. Make your bid.
refusal.phase.boost: Add to your hand, or pass.
refusal.phase.retreat: Retreat, or pass.
refusal.phase.place: First place a meeple in an empty region.
refusal.phase.conquer: First pay for the conquest.
refusal.phase.over: The game is over.
refusal.no_region: There is no region {region}.
refusal.closed: Nobody can enter {region}.
refusal.other_action: The action is {action}.
refusal.nowhere_to_go: None of your meeples has anywhere to go.
refusal.all_lying: Your meeples are lying down. A Patrol stands one up.
refusal.nothing_to_trade: You have nothing to give, or no room for what you would take.
refusal.no_lone_meeple: You need a region where you have just one meeple, with room for another. Patrol or Quest first.
refusal.take_exactly: Take exactly {number}.
refusal.discard_exactly: Discard exactly {number}.
refusal.no_room: A town holds at most {number} of each resource.
refusal.settle_at_home: Settle on your own card.
refusal.marked: "{action} has a marker. It is free again when the card is cleared."
refusal.chooser_cannot_collect: On your own turn you must choose an action. Collect when you follow a rival.
refusal.collect_nothing: Collecting would raise none of your resources.
refusal.standoff: Everyone has just collected, so you must choose an action.
refusal.only_followers_collect: Only the seats that follow may collect.
refusal.follow_or_collect: Follow with {action}, or collect.
refusal.must_perform: You can perform {action}, so you may not pass.
refusal.betray_by_moving: To betray an ally, move into its region and declare war.
refusal.betrayal_wipes_out: You cannot betray while either of you has all its meeples in the regions that you share.
refusal.not_an_ally: That seat is not your ally.
refusal.expand_where: You cannot expand in {region}. You need exactly one meeple there, and room for another.
refusal.not_lying: No meeple of yours is lying in {region}.
refusal.no_peace_in_betrayal: There is no peace in a betrayal.
refusal.no_peace: There is no peace in a game with the Lost Kingdom.
refusal.pay_just_enough: Pay a strength of {number}, with nothing to spare.
refusal.retreat_where: Retreat from the war to an adjacent region where no war would start.
refusal.not_empty: "{region} is not empty."
refusal.not_nearest: Start again in the nearest empty region, or with none on that card, on another card's border.
refusal.no_deed: You have no deed {number}.
refusal.deed_not_ready: That deed has been done already, or its conditions do not hold.
refusal.deed_takes_meeple: That deed costs a meeple of yours, and never your last.
refusal.deed_takes_no_meeple: That deed costs no meeple.
refusal.not_a_rival: Choose one of your rivals.
refusal.top.build: Your tower is complete.
refusal.top.research: You know all of your magic.
refusal.top.expand: All of your meeples are in play.
refusal.short: You need {number} more {resource}.
refusal.no_meeple: You have no meeple in {region}.
refusal.lying: Your meeple in {region} is lying down. A Patrol stands it up.
refusal.already_there: The meeple is already there.
refusal.not_adjacent: "{region} is not adjacent."
refusal.same_card: A Quest must go to another card.
refusal.not_border: A Quest goes from border to border, and {region} is not on the edge of its card.
refusal.no_pair: You have no pair there that may move together.
refusal.own_limit: You have as many meeples in {region} as it can hold.
refusal.crowded: "{region} is full."
refusal.last_meeple: Your last meeple cannot start a war.
refusal.whole_people: "{region} holds all of a seat's meeples, so it cannot be attacked."
refusal.too_weak: Taking {region} needs a strength of {number}.
refusal.war_anyway: Entering {region} starts a war anyway. Leave out 'war'.
refusal.betray_before_choosing: Betray an ally at the start of your turn, not by moving.
refusal.no_ally_there: You have no ally in {region} to betray.
refusal.no_refuge: A betrayal needs an empty region on the table, for a loser to start again in.
refusal.pair_cannot_betray: A pair cannot betray. Move one meeple.
refusal.have_only: You have only {number} {resource}.
refusal.give_something: Give at least one resource.
refusal.trade_for_other: Take a resource other than the one that you give.
refusal.trade_one_kind: Give one kind of resource only.
refusal.worthless: Your {resource} is worth nothing in war, so it cannot be bid.
refusal.empty_hand: Bid at least one resource, or offer peace.
