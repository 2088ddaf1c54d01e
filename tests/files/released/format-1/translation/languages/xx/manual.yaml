# The rules as they are read in the game: each chapter has a title, a sprite and its paragraphs.
manual.1.title: Your kingdom
manual.1.icon: crown
manual.1.1: You lead a small people. Add meeples, raise a tower and learn magic; all three score, and the most points win.
manual.1.2: >-
  Each seat has a territory card, divided into regions. Plains yield food, mountains yield ore and forests yield mana.
  Your town holds at most 9 of each, and anything more is lost.
manual.1.3: >-
  Regions are adjacent if they share an edge on one card. Nobody enters water, and a region that touches it is on the
  coast. A region holds at most two meeples of one seat, and the meeples of at most two seats.
manual.1.4: >-
  To begin, each seat takes any 6 resources and settles two meeples together on its own card. Seat 1 goes first.
manual.1.5: >-
  The first seven chapters describe the Original rules. The Rulebook rules change a few things, which come after.

manual.2.title: A turn
manual.2.icon: marker
manual.2.1: On your turn, either choose an action or collect.
manual.2.2: >-
  To choose, put a marker on one of the six actions and perform it. You must be able to perform it, and it must have no
  marker yet. So the action that you take is closed to everyone, you included, until the card is cleared.
manual.2.3: When all five markers are on the card, they come off before the next turn.
manual.2.4: >-
  To collect, take one resource from each region where you have a meeple. Two meeples in one region still bring only
  one, so spread out. Collecting places no marker, and you may do it only if it raises one of your resources.
manual.2.5: Only if you can do neither, you put a marker on any free action and pass.

manual.3.title: The six actions
manual.3.icon: build
manual.3.1: "Patrol: move one meeple to an adjacent region."
manual.3.2: "Quest: move one meeple to any other region, on any card. Water does not hinder it."
manual.3.3: "Build: raise your tower one level. Level 1 costs 1 ore, level 2 costs 2, and so on up to 6."
manual.3.4: >-
  Research: raise your magic one level. Level 1 costs 1 mana, and so on up to 5. Each level unlocks an ability on your
  faction card, and you keep them all.
manual.3.5: >-
  Expand: add a meeple to a region where you have exactly one. Your third meeple in play costs 3 food, your fourth 4,
  and so on up to 7.
manual.3.6: "Trade: give any amount of one resource and take as many of one other. What you take must fit in your town."
manual.3.7: >-
  Some abilities give an extra action. It needs no marker, waits until any war is over, and never earns another.

manual.4.title: War
manual.4.icon: swords
manual.4.1: >-
  Move into a region held by a seat that is not your ally, and you attack it. Each side secretly bids a hand of
  resources, or offers peace. Then both bids are revealed and both hands are spent, the winner's too.
manual.4.2: >-
  Each mana gives 2 strength and each ore 1. Food gives none and cannot be bid, unless an ability says so. A hand may be
  empty.
manual.4.3: >-
  The stronger side wins, and the defender wins a tie. The loser's meeples in that region die. They return to its
  supply, to be bought again.
manual.4.4: >-
  Peace loses to any hand, even an empty one. But if both offer peace, nobody pays, both stay, and you are allies.
  Before bidding, either side may call for peace. A call binds nobody.
manual.4.5: >-
  Your last meeple cannot start a war, and a region that holds all of a seat's meeples cannot be attacked. So nobody is
  ever wiped out.

manual.5.title: Allies and betrayal
manual.5.icon: peace
manual.5.1: >-
  An alliance is between two seats, and you may have several. Allies enter each other's regions without war, and each
  collects in full from a region that they share. An ally is still a rival: you do not win together.
manual.5.2: >-
  At the start of your turn you may betray an ally, and then take your turn as usual. The alliance ends. If you share
  no region, that is all.
manual.5.3: >-
  If you share any, you fight one war for all of them. You attack, and neither side may offer peace. The loser's
  meeples die in every region that you share.
manual.5.4: You cannot betray while either of you has all of its meeples in those regions.

manual.6.title: The end and the score
manual.6.icon: trophy
manual.6.1: >-
  The end is triggered when any seat has 7 meeples in play, tower level 6 or magic level 5. It stays triggered, whatever
  happens next.
manual.6.2: >-
  Play goes on until a turn ends with all five markers on the action card. Collecting places no marker, so it puts the
  end off.
manual.6.3: >-
  Score 1 point for each meeple in play and 1 for each magic level. With magic 5, add the points of your last ability.
manual.6.4: Tower levels 1 to 6 are worth 1, 2, 3, 5, 7 and 10 points.
manual.6.5: >-
  The highest score wins. A tie goes to the higher tower, then to more meeples; after that the win is shared.

manual.7.title: The Lost Kingdom
manual.7.icon: crest-lost
manual.7.1: >-
  With two seats, a spare card lies in the middle, with a neutral meeple in each region. You can switch it off when you
  set up the game. While it is there, nobody can offer peace or ally.
manual.7.2: >-
  Move into a neutral's region and you start a war. Your opponent defends it, bidding from its own town and using its
  own abilities.
manual.7.3: A beaten neutral leaves the game. If the neutral wins, it stays and your meeple dies.
manual.7.4: At the end, score 1 more point for each region of the Lost Kingdom where you have a meeple.

manual.8.title: "Rulebook: following"
manual.8.icon: horn
manual.8.1: >-
  The Rulebook rules follow the published box, for 2 to 5 seats. They were put together from public references, which
  differ in details. All is as in Original, except for these last three chapters.
manual.8.2: >-
  Everyone acts on every turn. On your own turn you must choose a free action, even one that you cannot perform. Then
  perform it or pass; you cannot collect.
manual.8.3: >-
  Each other seat, clockwise, then follows with the same action, or collects. So choose what helps you and not them. A
  seat with only one meeple collects 1 more resource of its choice.
manual.8.4: With five seats, the first choice passes over one seat each time the card is cleared. That seat still follows.
manual.8.5: A tie goes to more meeples, then the higher tower, then higher magic, then more resources.

manual.9.title: "Rulebook: the land"
manual.9.icon: prop-castle
manual.9.1: >-
  A region holds two meeples in all. One that holds two cannot be entered, and so cannot be attacked. Expand needs a
  region where your meeple is alone. A Quest must go to another card.
manual.9.2: Nobody can enter crags.
manual.9.3: >-
  Ruins yield a resource of your choice. A meeple that arrives there lies down, and needs a Patrol to stand up before it
  can leave or retreat. Lying or standing, it scores no point there.
manual.9.4: A capital yields nothing, but scores 2 more points, or 1 each if it is shared.
manual.9.5: >-
  Nobody defends the Lost Kingdom. To take a region, pay a hand as strong as the number of neutrals left. Your last
  meeple cannot do it. Score 1 for each neutral that you beat, and 1 for each region that you hold there.

manual.10.title: "Rulebook: war"
manual.10.icon: dagger
manual.10.1: >-
  A hand counts as at most 11, abilities included; only mana added after the reveal can go above. A hand may be empty
  only where peace is forbidden.
manual.10.2: >-
  The loser may retreat instead of dying. Pay 1 food for each meeple that you have in play, and move one meeple to an
  adjacent region where no war would start.
manual.10.3: >-
  To betray an ally, move into its region and declare war. There is no peace, and the winner takes every region that you
  share. A loser left with no meeple places one in any empty region.
manual.10.4: >-
  A betrayal is an attack like any other: your last meeple cannot start it, nor can it fall on an ally's last meeple.
manual.10.5: >-
  With the Lost Kingdom, the two seats may offer peace but never ally. Two offers are a free win for the defender.
