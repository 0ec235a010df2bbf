"""Plays Minefield from its real content, with simple strategies.

For the long run: python -m tests.playtests.minefield [GAMES]
"""

import random
import statistics
import sys

import pnp

GAME = pnp.load("minefield")
FIELD = next(part for part in GAME.components if part.id == "field")
GRID = FIELD.board.grid
SOLDIERS, LIVES, STAY, OUT = (int(GAME.facts[name].text) for name in ("soldiers", "lives", "stay", "out"))
TERRAIN = {item.address: item.fields["terrain"].text for item in FIELD.items}
HOMES = sorted(at for at in TERRAIN if TERRAIN[at] == "green_star")  # an army is 0 or 1
CLOCKWISE = ("north", "north-east", "south-east", "south", "south-west", "north-west")


def around(at):
    """The six addresses round one, on the board or not. A heading is an index into them."""
    return [GRID.around(at)[direction] for direction in CLOCKWISE]


# An army's trenches are off the board, and touch both its green star and a mined cell.
TRENCHES = [
    [at for at in around(home) if at not in TERRAIN and sum(near in TERRAIN for near in around(at)) == 2]
    for home in HOMES
]
AROUND = {at: around(at) for at in [*TERRAIN, *TRENCHES[0], *TRENCHES[1]]}
DISTANCE = {a: {b: GRID.distance(a, b) for b in TERRAIN} for a in TERRAIN}

# What a soldier is worth, by its distance from the enemy commander, where a wound is worth 1.
# It can attack from one step away or from two.
STYLES = {
    "squad": (0, 0.16, 0.16, 0.13, 0.10, 0.07, 0.04),  # brings several soldiers on, then advances
    "rush": (0, 0.20, 0.20, 0.10, 0.05, 0.02, 0.01),  # presses on with whoever is in front
}


class Play:
    """One game. Army 0 moves first."""

    def __init__(self, rng, die=6, lives=1, styles=("squad", "squad")):
        self.rng, self.die, self.styles = rng, die, styles
        self.lives = [lives, lives]
        self.commanders = list(HOMES)
        self.pieces = {home: army for army, home in enumerate(HOMES)}
        self.moves = 0

    def run(self):
        while all(self.lives):
            army = self.moves % 2
            if action := self.choose(army):
                self.move(army, *action)
            self.moves += 1
        return self

    @property
    def winner(self):
        return 0 if self.lives[0] else 1

    def actions(self, army):
        """Each legal action, as the place to start from and a heading."""
        starts = [at for at, owner in self.pieces.items() if owner == army]
        if len(starts) - 1 < SOLDIERS:
            starts += TRENCHES[army]
        return [
            (start, heading)
            for start in starts
            for heading, to in enumerate(AROUND[start])
            if to in TERRAIN and to not in self.pieces
        ]

    def move(self, army, start, heading):
        commander = start == self.commanders[army]
        self.pieces.pop(start, None)
        at = AROUND[start][heading]
        if TERRAIN[at] != "green_star":
            at = self._scatter(army, at, heading, commander)
        if at:
            self.pieces[at] = army
        if commander:
            self.commanders[army] = at

    def _scatter(self, army, at, heading, commander):
        """Where the piece ends, or None for a soldier who is eliminated."""
        while (roll := self.rng.randint(1, self.die)) != STAY:
            heading = (heading + roll - 1) % 6
            to = AROUND[at][heading]
            if roll == OUT or to not in TERRAIN:
                self.lives[army] -= commander
                return at if commander else None
            if self.pieces.get(to) == army:
                break
            if to == self.commanders[1 - army]:
                self.lives[1 - army] -= 1
                return at if commander else None
            self.pieces.pop(to, None)
            at = to
            if TERRAIN[at] != "red_star":
                break
        return at

    def choose(self, army):
        """The action with the best average outcome over one roll; chains are not foreseen."""
        actions = self.actions(army)
        self.rng.shuffle(actions)
        return max(actions, key=lambda action: self._gain(army, *action), default=None)

    def _gain(self, army, start, heading):
        table = STYLES[self.styles[army]]
        to_theirs, to_ours = DISTANCE[self.commanders[1 - army]], DISTANCE[self.commanders[army]]
        commander = start == self.commanders[army]
        lost = -1 if commander else 0

        def worth(at):
            # A commander gains nothing by advancing, and is a little safer at home.
            return -0.05 * (at != HOMES[army]) if commander else table[to_theirs[at]]

        at = AROUND[start][heading]
        before = worth(start) if start in TERRAIN else 0
        if TERRAIN[at] == "green_star":
            return worth(at) - before
        total = worth(at) + lost if self.die == OUT else 0
        for to in AROUND[at]:
            if to not in TERRAIN:
                total += lost
            elif to == start or to not in self.pieces:
                total += worth(to)
            elif self.pieces[to] == army:
                total += worth(at)
            else:
                total += 1 if to == self.commanders[1 - army] else worth(to) + table[to_ours[to]]
        return total / self.die - before


def figures(games, die=6, lives=1, styles=None, seed=1):
    """Unless styles are given, each player draws one for each game."""
    rng = random.Random(seed)
    plays = [Play(rng, die, lives, styles or rng.choices(list(STYLES), k=2)).run() for _ in range(games)]
    moves = [play.moves for play in plays]
    return {
        "first player wins": statistics.mean(play.winner == 0 for play in plays),
        "median moves": statistics.median(moves),
        "nine in ten end by": statistics.quantiles(moves, n=10)[-1],
    }


def show(label, result):
    print(f"{label}: " + ", ".join(f"{name} {value:.3g}" for name, value in result.items()))


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 3000
    for lives in (1, LIVES):
        for die in (6, 8):
            show(f"D{die}, lives {lives}", figures(count, die, lives))
    for first in STYLES:
        for second in STYLES:
            show(f"D6, {first} against {second}", figures(count // 3, styles=(first, second)))
