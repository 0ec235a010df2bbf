"""The rules of 666 pieds sous terre, applied to its real map and deck.

A square is (row, column). The players' choices are in sous_terre_team.
"""

from collections import defaultdict
from dataclasses import dataclass

import pnp

GAME = pnp.load("666-pieds-sous-terre")
PARTS = {part.id: part for part in GAME.components}
BOARD = PARTS["province"].board


def fact(name, key=None):
    return int((GAME.facts[name] if key is None else GAME.facts[name][str(key)]).text)


def column(name):
    return {item.address: item.fields[name].text for item in PARTS["province"].items}


TERRAIN, COLOUR = column("terrain"), column("road")
SQUARES = sorted(TERRAIN)
SIDES, AROUND = (
    {at: [to for to in BOARD.grid.around(at, diagonals).values() if to in TERRAIN] for at in SQUARES}
    for diagonals in (False, True)
)
VERGES = {at: [to for to in SIDES[at] if TERRAIN[to] == "field"] for at in SQUARES}
ROADS = [at for at in SQUARES if TERRAIN[at] == "road"]
TOWNS = [at for at in SQUARES if TERRAIN[at] == "town"]
(PREFECTURE,) = (at for at, flag in column("prefecture").items() if flag)
ROUTES = [route.cells for route in BOARD.routes]
STOCK = {item.id: item.qty for item in PARTS["tokens"].items}
POINTS = {item.id: int(item.fields["points"].text or 0) for item in PARTS["tokens"].items}
COMPASS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}


@dataclass(frozen=True)
class Event:
    id: str
    when: str
    effect: str
    amount: int
    target: str
    tractors: int
    activists: int
    throws: dict

    @classmethod
    def read(cls, item):
        row = {name: cell.text for name, cell in item.fields.items()}
        return cls(
            item.id,
            row["when"],
            row["effect"],
            int(row["amount"] or 0),
            row["target"],
            int(row["tractors"]),
            int(row["activists"]),
            {team: int(row[f"throws_{team}"]) for team in (3, 4, 5)},
        )


EVENTS = {item.id: Event.read(item) for item in PARTS["events"].items}


@dataclass(eq=False)
class Pawn:
    kind: str
    at: tuple


class GameOver(Exception):
    """Its argument is the ending: referendums, budget, explosions, pollution or casing."""


class Table:
    def __init__(self, players, rng):
        self.rng = rng
        self.team = 4 if players == 2 else players
        self.budget = self.credit = fact("budget", self.team)
        self.sites = {}  # the truck, drill rig or well on each square
        self.aquifers, self.masks, self.traps, self.won = set(), set(), set(), set()
        self.farms = [self._muster(["tractor"] * 3) for _ in range(self.team - 2)]
        self.activists = self._muster(["van", "motorbike"])
        self.official = PREFECTURE
        self.last_vote = {}  # the turn of each town's latest referendum
        self.turn, self.event, self.lasting = 0, None, []
        self.deck = self._shuffled(openers=False) + self._shuffled(openers=True)
        for _ in range(fact("first_aquifers")):
            self.add_aquifer()

    def _muster(self, kinds):
        town = self.rng.choice(TOWNS)
        return [Pawn(kind, town) for kind in kinds]

    def _shuffled(self, openers):
        cards = [e for e in EVENTS.values() if (e.when == "opener") == openers and e not in self.lasting]
        return self.rng.sample(cards, len(cards))

    def d8(self):
        return self.rng.randint(1, 8)

    def roll(self, but):
        while (at := (self.d8(), self.rng.randint(1, 12))) in but:
            pass
        return at

    def draw(self):
        self.turn += 1
        self.deck = self.deck or self._shuffled(openers=False)
        self.event = self.deck.pop()
        if self.event.when == "lasting":
            self.lasting = [*self.lasting, self.event][-fact("slots") :]

    def in_force(self, effect, target=None):
        cards = self.lasting if self.event in (None, *self.lasting) else [*self.lasting, self.event]
        return [card for card in cards if card.effect == effect and target in (None, card.target)]

    def amounts(self, effect):
        return [card.amount for card in self.in_force(effect)]

    # The Company

    def add_aquifer(self):
        self.aquifers.add(self.roll(but=self.aquifers))

    def guarded(self, at):
        return any(pawn.at == at for pawns in (self.activists, *self.farms) for pawn in pawns)

    def near_water(self, at):
        return at in self.aquifers or not self.aquifers.isdisjoint(AROUND[at])

    def throw(self, token="truck", at=None):
        at = at or self.roll(but=self.masks)
        if TERRAIN[at] in ("road", "town"):
            self._drive_in(at, token)
        elif TERRAIN[at] == "field" or at in self.sites:
            self.land(at, token)
        elif token == "drill_rig" or self.in_force("open_mountains"):
            self.land(at, "drill_rig")

    def _drive_in(self, at, token):
        if self.in_force("close_road", COLOUR[at]):
            return
        if at in self.won or (at in self.traps and not self.in_force("escort", COLOUR[at])):
            self.score(POINTS["truck"])
        elif not self.guarded(at):
            for field in VERGES[at]:
                self.land(field, token)

    def land(self, at, token="truck"):
        if at in self.masks or self.guarded(at):
            return
        if at not in self.sites:
            self._place(at, token)
        elif self.sites[at] == "well":
            self._explode(at)
        elif self._place(at, "well") and at in self.aquifers and self._casing_fails():
            raise GameOver("casing")

    def _casing_fails(self):
        return self.d8() >= fact("faulty_casing") - sum(self.amounts("casing"))

    def _place(self, at, token):
        if in_stock := list(self.sites.values()).count(token) < STOCK[token]:
            self.sites[at] = token
        return in_stock

    def _explode(self, at):
        del self.sites[at]
        self.masks.add(at)
        if self.near_water(at):
            raise GameOver("pollution")
        if len(self.masks) == fact("explosions"):
            raise GameOver("explosions")
        self.score(-self.d8())

    def score(self, points):
        self.credit = min(self.budget, self.credit - points)
        if self.credit <= 0:
            raise GameOver("budget")

    # The resistance

    def remove(self, at):
        self.score(POINTS[self.sites.pop(at)])

    def wells(self):
        return [at for at, token in self.sites.items() if token == "well"]

    def trucks(self):
        return [at for at, token in self.sites.items() if token != "well"]

    def can_trap(self, at):
        return TERRAIN[at] == "road" and at not in self.traps and len(self.traps) < STOCK["trap"]

    def speed(self, kind):
        return fact("move", kind) + (sum(self.amounts("speed")) if kind == "tractor" else 0)

    def reach(self, pawn, points):
        """The cost of each square where the pawn may stop."""
        barred = self.masks | set(self.wells() if pawn.kind == "tractor" else ())
        costs, waiting = {pawn.at: 0}, defaultdict(list, {0: [pawn.at]})
        for spent in range(points):
            for at in waiting[spent]:
                for to, price in STEPS[pawn.kind][at]:
                    if to not in costs and to not in barred and spent + price <= points:
                        costs[to] = spent + price  # a square has one price, so the first way is the best
                        if to not in self.sites:
                            waiting[spent + price].append(to)
        return costs

    def move(self, pawn, to):
        pawn.at = to
        if to in self.sites:
            self.remove(to)
        elif pawn.kind != "tractor" and self.can_trap(to):
            self.traps.add(to)

    def open_towns(self):
        return [town for town in TOWNS if town not in self.won and town != PREFECTURE] or [PREFECTURE]

    def may_vote(self, town):
        return town in self.open_towns() and self.last_vote.get(town, -1) < self.turn - 1

    def vote(self):
        self.last_vote[self.official] = self.turn
        if self.d8() in {2, 4, 6, 8, *self.amounts("sway")} - set(self.amounts("smear")):
            self.won.add(self.official)
            if self.official == PREFECTURE:
                raise GameOver("referendums")


def _steps(kind, at):
    for to in AROUND[at]:
        if TERRAIN[to] == "mountain":
            if kind != "van":
                yield to, fact("mountain_cost")
        elif not (kind == "motorbike" and TERRAIN[at] == TERRAIN[to] == "road"):
            yield to, 1


STEPS = {kind: {at: list(_steps(kind, at)) for at in SQUARES} for kind in GAME.facts["move"]}
