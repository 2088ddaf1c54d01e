# The rules as they are read in the game. Each chapter has a title, a sprite, a caption for its picture in data/manual,
# and numbered paragraphs. A paragraph may have a ruling after it, or be a ruling alone.
manual.ruling: "Ruling: {words}"

manual.1.title: Your kingdom
manual.1.icon: crown
manual.1.caption: >-
  White's card. Along the top are its town, its magic level and its score. Three meeples hold the plains 1A and the
  mountain 1C.
manual.1.1: >-
  You lead a small people. Add meeples, raise a tower and learn magic; all three score, and the most points win.
manual.1.2: >-
  Each seat has a territory card, divided into regions. Plains yield food, mountains yield ore and forests yield mana.
  You keep them in your town.
manual.1.2.ruling: A town holds at most 9 of each resource, and anything more is lost.
manual.1.3: >-
  Regions are adjacent if they share an edge on one card. Nobody enters or crosses water, and a region that shares an
  edge with it is on the coast.
manual.1.3.ruling: A region holds at most two meeples of one seat, and the meeples of at most two seats.
manual.1.4: >-
  To begin, each seat in turn takes any 6 resources and settles two meeples together in one region of its own card.
manual.1.4.ruling: Seat 1 takes the first turn.
manual.1.5: >-
  The first seven chapters are the Simple rules, for 2 to 4 seats. The Full rules change a few things, which come after.
  A ruling settles, for this edition, a point that the sources leave open.

manual.2.title: A turn
manual.2.icon: marker
manual.2.caption: Quest and Build have markers, so they are closed. White may choose one of the others, or collect.
manual.2.1: On your turn, either choose an action or collect.
manual.2.2: >-
  To choose, put a marker on one of the six actions and perform it. You must be able to perform it, and it must have no
  marker yet. So it is closed to everyone, you included, until the card is cleared.
manual.2.3: When all five markers are on the card, they come off before the next turn.
manual.2.4: >-
  To collect, take one resource from each region where you have a meeple. Two meeples in one region still bring only
  one, so spread out. Collecting places no marker.
manual.2.4.ruling: >-
  You may collect only if it raises one of your resources. Only if you can neither collect nor perform an action do you
  put a marker on any free action and pass.
manual.2.5: >-
  No standoffs is a switch on the new-game screen. With it on, when the last turn of every seat was a Collect, the next
  seat may not collect if it can perform an action.

manual.3.title: The six actions
manual.3.icon: build
manual.3.caption: White has chosen Patrol and picked up a meeple in 1C. The arrows show where it can go.
manual.3.1: "Patrol: move one meeple to an adjacent region."
manual.3.2: "Quest: move one meeple to any other region, on any card."
manual.3.2.ruling: Water does not hinder a Quest.
manual.3.3: "Build: raise your tower one level. Level 1 costs 1 ore, level 2 costs 2, and so on up to 6."
manual.3.4: >-
  Research: raise your magic one level. Level 1 costs 1 mana, and so on up to 5. Each level unlocks an ability on your
  faction card, and you keep them all.
manual.3.5: >-
  Expand: add a meeple beside one of yours. Your third meeple in play costs 3 food, your fourth 4, and so on up to 7.
manual.3.5.ruling: It goes in a region where you have exactly one.
manual.3.6: "Trade: give one or more of one resource, and take as many of one other."
manual.3.6.ruling: What you take must fit in your town.
manual.3.7: Some abilities give an extra action, which needs no marker.

manual.4.title: War
manual.4.icon: swords
manual.4.caption: "Patrolling into 1B would attack Blue. Towns are public: White can field 7, and Blue only 3."
manual.4.1: >-
  Move into a region held by a seat that is not your ally, and you attack it. Each side secretly bids a hand of
  resources, or offers peace. Then both bids are revealed and both hands are spent, the winner's too.
manual.4.2: Each mana gives 2 strength, each ore 1, and food none.
manual.4.2.ruling: A hand may be empty. A resource that is worth nothing cannot be bid.
manual.4.3: The stronger side wins, and the defender wins a tie. All of the loser's meeples in that region die.
manual.4.3.ruling: A meeple that dies returns to your supply, to be bought again.
manual.4.4: >-
  If both offer peace, nobody pays, both stay, and you are allies. Before bidding, either side may call for peace. A
  call binds nobody.
manual.4.4.ruling: Peace loses to any hand, even an empty one, whatever the abilities. The hand is still spent.
manual.4.5: Your last meeple cannot start a war.
manual.4.5.ruling: Nor can you attack a region that holds all of a seat's meeples. So nobody is ever wiped out.

manual.5.title: Allies and betrayal
manual.5.icon: peace
manual.5.caption: >-
  White and Blue are allies and share the forest 1B. Each collects 1 mana there. A betrayal would be a war for it.
manual.5.1: >-
  An alliance is between two seats, and you may have several. Allies enter each other's regions without war, and each
  collects in full from a region that they share. An ally is still a rival: you do not win together.
manual.5.2: You may betray an ally, and the alliance ends.
manual.5.2.ruling: >-
  You do it at the start of your turn, and then take your turn as usual. If you share no region, there is no war.
manual.5.3: If you share any regions, you fight one war for all of them.
manual.5.3.ruling: You attack, and neither side may offer peace. The loser's meeples die in every region that you share.
manual.5.4: A betrayal never wipes a seat out.
manual.5.4.ruling: You cannot betray while either of you has all of its meeples in the regions that you share.

manual.6.title: The end and the score
manual.6.icon: trophy
manual.6.caption: >-
  White's tower has reached level 6, which is worth 10 points and triggers the end. Blue's level 3 is worth 3.
manual.6.1: The end is triggered when any seat has 7 meeples in play, tower level 6 or magic level 5.
manual.6.1.ruling: It stays triggered, even if that seventh meeple dies.
manual.6.2: >-
  Play goes on until a turn ends with all five markers on the action card. Collecting places no marker, so it puts the
  end off.
manual.6.3: >-
  Score 1 point for each meeple in play and 1 for each magic level. With magic 5, add the points of your last ability.
manual.6.4: Add the points for the level that your tower has reached.
manual.6.4.ruling: Levels 1 to 6 are worth 1, 2, 3, 5, 7 and 10 points.
manual.6.5: The highest score wins. A tie goes to the higher tower, then to more meeples; after that the win is shared.

manual.7.title: The Lost Kingdom
manual.7.icon: crest-lost
manual.7.caption: White has beaten one neutral and holds its region, for 1 more point at the end.
manual.7.1: >-
  With two seats, a spare card lies in the middle, with a neutral meeple in each region. You can switch it off when you
  set up the game. While it is there, nobody can offer peace or ally.
manual.7.2: >-
  Move into a neutral's region and you start a war. Your opponent defends it, bidding and paying from its own town.
manual.7.2.ruling: It uses all of its own war abilities.
manual.7.3: A beaten neutral leaves the game. If the neutral wins, it stays and your meeple dies.
manual.7.4: At the end, score 1 more point for each region of the Lost Kingdom where you have a meeple.

manual.8.title: "Full: following"
manual.8.icon: horn
manual.8.caption: Blue has chosen Research. Now White may research too, or collect.
manual.8.1: >-
  The Full rules follow the published box, for 2 to 5 seats. They were put together from public references, which differ
  in details, so your printing may differ too. All is as in the Simple rules, except for these three chapters.
manual.8.2: >-
  Everyone acts on every turn. On your own turn you must choose a free action, even one that you cannot perform. Then
  perform it or pass; you cannot collect.
manual.8.3: >-
  Each other seat, clockwise, then follows with the same action, or collects, which is always allowed. A seat with only
  one meeple collects 1 more resource of its choice.
manual.8.3.ruling: A war is settled before the next seat follows. The last turn of the game is followed to its end.
manual.8.4: >-
  With five seats, the first choice passes over one seat each time that the card is cleared. That seat still follows.
manual.8.5: A tie goes to more meeples, then the higher tower, then higher magic, then more resources.
manual.8.6: >-
  When several people share the screen, each can say ahead “I collect” or “I follow”, with the buttons on their card.
  It is played when their time comes, unless things have changed.

manual.9.title: "Full: the land"
manual.9.icon: prop-castle
manual.9.caption: >-
  A border has a compass on its tag. White's Quest can reach the lit ones, but not the capital 2D inland. One white
  meeple lies in the ruins 1A.
manual.9.1: >-
  A region holds two meeples in all. One that holds two cannot be entered, and so cannot be attacked. Expand needs a
  region where your meeple is alone.
manual.9.2: >-
  A Quest goes from a border region to a border region of another card. A border reaches the edge of its card, so water
  or crags along the edge shield what lies behind. Nobody can enter crags.
manual.9.2.ruling: References differ on whether a Quest must start on a border. Here it must.
manual.9.3: >-
  A meeple that enters ruins lies down, and needs a Patrol to stand up before it can leave. Only while it lies does it
  collect there, a resource of your choice. Meeples in ruins leave the map before scoring: they score nothing, and count
  for no ability, region or tie-break. The score on your card allows for this.
manual.9.3.ruling: A meeple that settles, retreats or is added there lies down too. Standing one up is a whole Patrol.
manual.9.4: A capital yields nothing, but scores 2 more points, or 1 each if two seats share it.
manual.9.5: >-
  Nobody defends the Lost Kingdom. To take a region, move there and pay a hand as strong as the number of neutrals left.
  Score 1 for each neutral that you beat, and 1 for each region that you hold there.
manual.9.5.ruling: >-
  You pay a hand from which nothing could be spared, and cannot send your last meeple. Abilities that strengthen a hand
  count. But a conquest is no war, so those that speak of attacking or of winning a war do not.

manual.10.title: "Full: war"
manual.10.icon: dagger
manual.10.caption: White has lost the war for 1C. With three meeples in play, it may pay 3 food to step to a lit region.
manual.10.1: >-
  A hand counts as at most 11; only mana added after the reveal can go above. A hand may be empty only where peace is
  forbidden, or where your abilities give it some strength.
manual.10.1.ruling: The limit of 11 includes what abilities add.
manual.10.2: >-
  The loser may retreat instead of dying. Pay 1 food for each meeple that you have in play, and step to an adjacent
  region where no war would start.
manual.10.2.ruling: >-
  A lying meeple may retreat too. Where one war costs you several meeples, each may retreat, one at a time in your
  order, each at the full price. When you stop, the rest die.
manual.10.3: >-
  To betray an ally, move into its region and declare war; there is no betrayal at the start of a turn. There is no
  peace, and the winner takes every region that you share. A loser left with no meeple places one in the nearest empty
  region.
manual.10.3.ruling: >-
  Nearest is the fewest steps from where the war was fought, and the loser chooses among equals. If none can be reached
  on that card, it is any empty border region of another, and failing that any empty region.
manual.10.4: So a betrayal may cost the loser all of its meeples.
manual.10.4.ruling: >-
  Your last meeple cannot start one, nor can it fall on an ally's last meeple. There must be an empty region somewhere
  on the table.
manual.10.5: >-
  Two seats may offer each other peace but never ally, with or without the Lost Kingdom. Two offers are a free win for
  the defender.

manual.11.title: The founding four
manual.11.icon: crest-humans
manual.11.caption: The Orcs' card at magic 3. They have the first three abilities.
manual.11.1: Humans, Dwarves, Orcs and Elves are the founding four. Each ability is named here by its level.
manual.11.1.ruling: >-
  Humans 2 gives the kind of resource that you take. The trade itself must fit in your town; the extra 1 is lost if it
  does not. Humans 4 is 1 food, however many meeples are on the coast.
manual.11.2.ruling: >-
  Each seat that has Dwarves 1 adds its own ore to the price. The ore of Dwarves 2 comes before any war, so you may bid
  it. Dwarves 5 needs a tower, and may share the top.
manual.11.3.ruling: >-
  If both sides have Orcs 1, the defender wins a tie. Orcs 3 counts for an empty hand, but not for an offer of peace. An
  ally's meeple spoils Orcs 5 too.
manual.11.4.ruling: >-
  Orcs 4 is offered only to a side that is losing and would then win, and once to each side, so a boost may be answered.
  Against Elves 4 it is worth 1.
manual.11.5.ruling: >-
  Elves 3 pays the named resource first, and mana for the rest. It helps with a retreat, but not with a bid or a trade.

manual.12.title: Any ability
manual.12.icon: magic
manual.12.caption: The Goblins' card, one of the eleven that were designed for this edition.
manual.12.1: >-
  The other eleven factions share their names with the published cards, but their abilities are this edition's own. A
  pair is two of your meeples in one region.
manual.12.1.ruling: >-
  A pair that moves together fights and dies together. It cannot attack if it is all of your meeples, and cannot betray.
manual.12.2.ruling: >-
  An extra action may be passed up. It waits until any war is over, cannot be swapped, and never earns another. A swap
  of one action for another works when you follow too, unless it says “when you choose”.
manual.12.3.ruling: >-
  A price never falls below nothing. Resources of your choice that you gain at the same time are chosen together. Where
  a rival has most of several resources, food is taken before ore, and ore before mana.
manual.12.4.ruling: >-
  Bonuses to strength add up. A war for several regions is fought in the one that you entered, or else in the first by
  name. One that ends in an alliance does not count as fought.
manual.12.5.ruling: A borrowed ability is lent once, however many rivals have that faction.
