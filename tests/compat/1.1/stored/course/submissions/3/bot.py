import dagor


class MyBot(dagor.Player):
    depth = dagor.Integer(2, 1, 9, "moves to look ahead")

    def choose(self, turn):
        best = dagor.alphabeta(turn, lambda position, me: 0, self.depth)
        turn.draw.arrow(best)
        turn.draw.note("depth", self.depth)
        return best
