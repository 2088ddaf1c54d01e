# The rivals, and rated games. What each rival says is in its own file.
fair_match.title: Fair match
fair_match.first: "A gentle start against {name}"
fair_match.next: "Against {name} · your rating is {number}"
fair_match.tip: A rated game against a rival at your level. The rating is a scale of this game's bots, not of people.

rivals.no_rating: Play a rated game to get a rating. It is a scale of this game's bots, not of people.
rivals.own_rating: Your rating is {number}. It is a scale of this game's bots, not of people.
rivals.style: Style
rivals.faction: Favourite faction
rivals.rating: Rating
rivals.record: Your record
rivals.not_met: You have not met.
rivals.results: Won {wins}, lost {losses}
rivals.pacts: You kept {kept} of {number} pacts.
rivals.pacts.one: You kept {kept} of 1 pact.
rivals.play_rated: Rated game
rivals.play_friendly: Friendly game
rivals.friendly_tip: With hints and undo. Your rating stays as it is.

style.builder: Builder
style.builder.words: A builder, who digs ore and races up the tower.
style.scholar: Scholar
style.scholar.words: A scholar, who gathers mana and races for magic.
style.settler: Settler
style.settler.words: A settler, who fills the land with meeples.
style.warlord: Warlord
style.warlord.words: A warlord, who starts wars and wants no peace.
style.diplomat: Diplomat
style.diplomat.words: A diplomat, who makes allies and keeps them.
style.schemer: Schemer
style.schemer.words: A schemer, who makes allies and betrays them.

rated.tip: It moves your rating. There are no hints, and no undo once a rival has answered.
