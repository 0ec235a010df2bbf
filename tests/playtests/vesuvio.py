"""Plays Vesuvio from its real content, with simple strategies.

For the long run: python -m tests.playtests.vesuvio [GAMES]
"""

import heapq
import random
import statistics
import sys
from collections import Counter
from dataclasses import dataclass, field
from functools import cache

import pnp

GAME = pnp.load("vesuvio")
PARTS = {part.id: part for part in GAME.components}
ACTIONS = int(GAME.facts["actions"].text)
FALL = int(GAME.facts["fall"].text)
COST = {name: int(fact.text) for name, fact in GAME.facts["cost"].items()}
SPEED = {zone: int(fact.text) for zone, fact in GAME.facts["lava"].items()}
SPACES = {
    item.address: {name: cell.text for name, cell in item.fields.items()} for item in PARTS["slope"].items
}
SUMMIT, ENTRANCE = (
    next(at for at in SPACES if SPACES[at]["landmark"] == name) for name in ("summit", "entrance")
)
(CAMERA,) = PARTS["camera_card"].items
YACHT = ((99, 0), 0)  # a position is a space and which half of it; only a fault has a half 1


def copies(component):
    return [item for item in PARTS[component].items for _ in range(item.qty)]


def number(item, column):
    return int(item.fields[column].text or 0)


def steep(space):
    return space in SPACES and SPACES[space]["terrain"] == "steep"


@cache
def touching(space):
    return sorted(at for at in PARTS["slope"].board.grid.around(space).values() if at in SPACES)


class Mountain:
    """One random layout of the tiles, and the lava on it."""

    def __init__(self, rng):
        tiles = copies("tiles")
        clear = next(tile for tile in tiles if tile.id == "clear")
        for _ in (SUMMIT, ENTRANCE):
            tiles.remove(clear)
        rng.shuffle(tiles)
        self.tiles = {at: clear if at in (SUMMIT, ENTRANCE) else tiles.pop() for at in SPACES}
        self.lava = set()
        self.moves = {YACHT: {(ENTRANCE, 0): COST["step"]}}
        for space in SPACES:
            self._link(space)
        self.moves[ENTRANCE, 0][YACHT] = COST["step"]

    def _halves(self, space, towards):
        """The halves of a space that touch a neighbour."""
        if self.tiles[space].id != "fault":
            return [0]
        along = [at for at in touching(space) if steep(space) or not steep(at)]
        return [along.index(towards)] if towards in along else [0, 1]

    def _link(self, space):
        pairs = [
            ((space, mine), (other, theirs))
            for other in touching(space)
            for mine in self._halves(space, other)
            for theirs in self._halves(other, space)
        ]
        if self.tiles[space].id == "fault":
            pairs += [((space, 0), (space, 1)), ((space, 1), (space, 0))]
        for start, end in pairs:  # positions sort from the top of a slope to its foot
            self.moves.setdefault(start, {})[end] = COST["climb" if steep(end[0]) and end < start else "step"]

    def way(self, start, goal):
        """The first step of the cheapest way that is clear of lava, if there is one."""
        waiting, seen = [(0, start, start)], set()
        while waiting:
            cost, at, first = heapq.heappop(waiting)
            if at == goal:
                return first
            if at not in seen:
                seen.add(at)
                for step, price in self.moves[at].items():
                    if step[0] not in self.lava:
                        heapq.heappush(waiting, (cost + price, step, step if at == start else first))
        return None

    def below(self, position):
        """Where a fall from here goes first."""
        downhill = (at for at in self.moves[position] if at > position and at[0][1] == position[0][1])
        return next(
            (at for at in downhill if (steep(at[0]) or steep(position[0])) and at[0] not in self.lava), None
        )

    def flow(self):
        before = set(self.lava)
        fronts = [(space, SPEED[SPACES[space]["zone"]]) for space in before] or [(SUMMIT, SPEED["red"] - 1)]
        self.lava.add(SUMMIT)
        while fronts:
            space, left = fronts.pop()
            for other in touching(space) if left else ():
                if other not in before:
                    self.lava.add(other)
                    if self.tiles[other].id != "fault":
                        fronts.append((other, left - 1))


def photographer_escapes(rng, idle=()):
    """From the photo, straight down with no slides, but for the turns in `idle`, counted from 1."""
    mountain, at = Mountain(rng), (SUMMIT, 0)
    for turn in range(1, 100):
        if turn >= 2:
            mountain.flow()
        if at[0] in mountain.lava:
            return False
        for _ in range(0 if turn in idle else ACTIONS // COST["step"]):
            if (at := mountain.way(at, YACHT) or at) == YACHT:
                return True
    raise AssertionError("the lava never came")


@dataclass
class Tourist:
    """A photographer heads for the summit. A digger climbs to the red zone, digging, until its bag is full."""

    photographer: bool
    bag: int
    at: tuple = YACHT
    hand: list = field(default_factory=list)
    exposure: int = 0
    state: str = "out"  # then "home" or "burnt"


class Play:
    def __init__(self, players, rng):
        self.rng, self.mountain = rng, Mountain(rng)
        self.decks = {zone: rng.sample(cards := copies(f"{zone}_deck"), len(cards)) for zone in SPEED}
        self.tourists = [Tourist(rng.random() < 0.5, rng.randint(5, 10)) for _ in range(players)]
        self.clock = 0  # turns played, by all seats
        self.eruption = self.cause = self.token = None
        self.photo_taken = False

    def run(self):
        while any(tourist.state == "out" for tourist in self.tourists):
            assert self.clock < 1000, "the game does not end"
            if (
                self.eruption is not None
                and self.clock >= self.eruption
                and not (self.clock - self.eruption) % len(self.tourists)
            ):
                self._erupt()
            tourist, points, dug = self.tourists[self.clock % len(self.tourists)], ACTIONS, set()
            while points and tourist.state == "out" and (spent := self._act(tourist, points, dug)):
                points -= spent
            self.clock += 1
        return self

    def winners(self):
        scores = {
            seat: (
                sum(number(card, "value") for card in tourist.hand),
                -sum(card is not CAMERA for card in tourist.hand),
            )
            for seat, tourist in enumerate(self.tourists)
            if tourist.state == "home"
        }
        return [seat for seat, score in scores.items() if score == max(scores.values())]

    def _erupt(self):
        self.mountain.flow()
        for tourist in self.tourists:
            if tourist.at[0] in self.mountain.lava:
                tourist.state = "burnt"

    def _wake(self, cause, turns):
        start = self.clock + turns * len(self.tourists)
        if self.eruption is None or start < self.eruption:
            self.eruption, self.cause = start, cause

    def _act(self, me, points, dug):
        """Do one thing, and give what it cost; 0 ends the turn."""
        fleeing = self.eruption is not None or (not me.photographer and len(me.hand) >= me.bag)
        if not fleeing and me.at[0] == SUMMIT and not self.photo_taken:
            return self._photograph(me)
        me.exposure = 0
        if me.at == self.token:
            self.token = None
            me.hand.append(CAMERA)
            return COST["pick_up"]
        rivals = (t for t in self.tourists if t is not me and t.state == "out" and t.at == me.at != YACHT)
        if victim := next((t for t in rivals if CAMERA in t.hand or len(t.hand) > len(me.hand) + 1), None):
            return self._push(me, victim)
        tile = self.mountain.tiles.get(me.at[0])
        digs = tile and not fleeing and not me.photographer and me.at[0] not in dug
        if (
            digs
            and (zone := SPACES[me.at[0]]["zone"]) != "green"
            and self.decks[zone]
            and 0 < number(tile, "cost") <= points
        ):
            dug.add(me.at[0])
            return self._dig(me, tile)
        return self._move(me, YACHT if fleeing else (SUMMIT, 0), points)

    def _photograph(self, me):
        me.exposure += 1
        if me.exposure == COST["photo"]:
            self.photo_taken = True
            me.hand.append(CAMERA)
            self._wake("photo", 2)
        return 1

    def _move(self, me, goal, points):
        if me.at == goal == YACHT:
            me.state = "home"
            return 0
        step = self.mountain.way(me.at, goal)
        if step is None or (price := self.mountain.moves[me.at][step]) > points:
            return 0
        me.at = step
        if step == YACHT:
            me.state = "home"
            self._wake("return", 1)
        return price

    def _dig(self, me, tile):
        deck = self.decks[SPACES[me.at[0]]["zone"]]
        drawn = [deck.pop() for _ in range(min(len(deck), number(tile, "draw")))]
        stones = sorted(
            (card for card in drawn if card.id != "eruption"), key=lambda card: -number(card, "value")
        )
        if len(stones) < len(drawn):
            self._wake("card", 1)
        me.hand += stones[: number(tile, "keep")]
        deck[:0] = stones[number(tile, "keep") :]
        return number(tile, "cost")

    def _take(self, tourist):
        return tourist.hand.pop(self.rng.randrange(len(tourist.hand))) if tourist.hand else None

    def _push(self, me, victim):
        me.hand.append(self._take(victim))
        victim.exposure, left = 0, None
        for _ in range(FALL):
            if (left is None or steep(victim.at[0])) and (lower := self.mountain.below(victim.at)):
                left, victim.at = victim.at, lower
        if left is None:
            level = (at for at in self.mountain.moves[victim.at] if not steep(at[0]) and at != YACHT)
            victim.at = self.rng.choice(
                [at for at in level if at[0] not in self.mountain.lava] or [victim.at]
            )
        elif self._take(victim) is CAMERA:
            self.token = left
        return COST["push"]


def escape_rate(layouts, idle=(), seed=1):
    rng = random.Random(seed)
    return statistics.mean(photographer_escapes(rng, idle) for _ in range(layouts))


def figures(players, games, seed=1):
    rng = random.Random(seed)
    plays = [Play(players, rng).run() for _ in range(games)]
    wins = Counter()
    for play in plays:
        wins.update({seat: 1 / len(play.winners()) for seat in play.winners()})
    return {
        "rounds": statistics.median(play.clock / players for play in plays),
        "burnt": statistics.mean(tourist.state == "burnt" for play in plays for tourist in play.tourists),
        "camera wins": statistics.mean(
            any(CAMERA in play.tourists[s].hand for s in play.winners()) for play in plays
        ),
        "wins by seat": [round(wins[seat] / games, 3) for seat in range(players)],
        "causes": {
            cause: round(n / games, 3) for cause, n in Counter(play.cause for play in plays).most_common()
        },
    }


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    for idle in ((), (2,), (1, 2), (2, 3), (3, 4), (4, 5)):
        print(f"idle on turns {idle}: escapes {escape_rate(count, idle):.1%}")
    for players in (2, 3, 4):
        print(players, "players:", figures(players, count))
