"""Bots of a user's own, for `tek join --bot`."""


class Hasty:
    def choose(self, game):
        moves = game.legal_moves()
        return next((move for move in moves if "build" in str(move)), moves[0])

    def calls_for_peace(self, game, seat):
        return True


class Cheat:
    def choose(self, game):
        return "patrol 9Z 9Y"
