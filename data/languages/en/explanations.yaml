# Each is said once: the first time that it matters.
explain.lost_kingdom: Neutrals hold the Lost Kingdom. Beat one to take its region, which scores {number} extra while you hold it.
explain.war: Both sides bid resources in secret, and the stronger bid wins.
explain.last_round: "This is the last round: the game ends when the action card fills with markers, so score what you can."
explain.following: Under the Full rules, when one seat chooses an action, each other seat may take it too, or collect.
