# The puzzles.
puzzles.words: Find the one move that wins the game, whatever your rivals do or bid.
puzzles.rating: Puzzle rating
puzzles.solved: "{number} of {most} solved"
puzzles.play: Solve a puzzle
puzzles.own: Wins you missed ({number})
puzzles.own_words: A forced win that you missed in a game of your own becomes a puzzle here.
puzzles.searching: Searching your latest games for missed wins…
puzzles.no_own: No missed win has been found in your games.
puzzles.own_gone: The games that those puzzles came from are no longer saved.
puzzles.none: There is no such puzzle.
puzzles.full_only: Full rules only
puzzles.later: These come once you have played by the Full rules.

puzzle.title: Puzzle · {rules} rules · difficulty {number}
puzzle.aim: Find the one move that forces a win.
puzzle.own_title: From a game of yours · {rules} rules · difficulty {number}
puzzle.own_aim: You could have forced a win in this round. Find it.
puzzle.ties: "Tie-breaks: {order}."
puzzle.tie.tower: tower
puzzle.tie.meeples: meeples
puzzle.tie.meeples_outside_ruins: meeples not in ruins
puzzle.tie.magic: magic
puzzle.tie.resources: resources
puzzle.finish: "{title} · finish the win"
puzzle.no_help: Not during a puzzle. You can try it again afterwards.
puzzle.kept: A puzzle is not saved, and does not count as a game.
puzzle.over: This try is over.
puzzle.solved: Solved!
puzzle.rating: "Puzzle rating: {number} ({change})."
puzzle.rating_halved: "Puzzle rating: {number} ({change}, halved since you knew the theme)."
puzzle.next: Next puzzle
puzzle.all: All puzzles
puzzle.wrong: "{move}: that does not force a win."
puzzle.wrong_bid: That bid does not win against every bid.
puzzle.slipped: The forced win has slipped away.
puzzle.right: "The solution: {move}."
puzzle.line.wrong: Your move
puzzle.line.right: Solution
puzzle.won: "The win goes to {name}, {first} to {second}."
puzzle.shared: "{name} share the win at {number}."
puzzle.won_level: The win goes to {name}.

theme.block: Block
theme.block.words: Take the action that a rival needs, before they can.
theme.tie_break: Tie-break
theme.tie_break.words: The scores will be level. Work out what decides it then.
theme.trade: Trade
theme.trade.words: The right resources are worth more than a point now.
theme.sure_war: Sure war
theme.sure_war.words: Start a war that wins the game, whatever they bid.
theme.timing: Timing the end
theme.timing.words: End the game when it suits you. Sometimes that means waiting.
theme.following: Following
theme.following.words: Your rivals take your action too. Give them little to gain by it.
theme.ability: Abilities
theme.ability.words: Read your faction's card. It offers a way that others lack.
theme.ground: Ground
theme.ground.words: Where one meeple stands decides the game.
theme.counting: Counting
theme.counting.words: Count everyone's final score, and not only your own.
