"""What lies on the table, and what follows from it: land and water, stuck pieces and fire."""

from collections import Counter
from dataclasses import dataclass, field

from .content import (
    BULK,
    FORCE,
    HEXES,
    LAND,
    LODES,
    MOUNTAIN_REACH,
    MOUNTAINS,
    NEAR,
    PRINTED,
    REACH,
    RESERVE,
    ROOM,
    SEA_PIECES,
    WATER,
    beside,
    within,
)


class Illegal(Exception):
    """An action that the rules forbid."""


def require(condition, rule):
    if not condition:
        raise Illegal(rule)


@dataclass(eq=False)
class Player:
    style: str = "miner"
    zone: int = 0
    points: int = 0
    cubes: int = 0
    forecast: tuple = ()
    last_turn: int = 0  # the last that the player means to play


@dataclass(eq=False)
class Ship:
    """A ship is also a colour: a piece obeys whoever controls the ship of its colour."""

    player: Player
    dome: int
    pods: tuple
    hold: list = field(default_factory=list)
    taken: bool = False
    gone: bool = False

    @property
    def doors(self):
        return beside(self.pods) - {self.dome}


@dataclass(eq=False)
class Piece:
    """A machine, a turret, a pontoon or an ore. It has hexes only while it stands on the board."""

    kind: str
    colour: Ship | None = None
    hexes: tuple = ()
    cargo: list = field(default_factory=list)
    pinned: bool = False  # neutralised by fire
    halted: bool = False  # it has pinned another piece this turn
    shots: int = 0
    laid: tuple = ()

    @property
    def at(self):
        return self.hexes[0]

    @property
    def player(self):
        return self.colour.player if self.colour and not self.colour.gone else None

    @property
    def bulk(self):
        return BULK[self.kind] + sum(item.bulk for item in self.cargo)

    @property
    def room(self):
        return ROOM.get(self.kind, 0) - sum(item.bulk for item in self.cargo)

    def with_cargo(self):
        return [self, *(piece for item in self.cargo for piece in item.with_cargo())]

    def carried(self, kind):
        return [item for item in self.cargo if item.kind == kind]

    def paint(self, colour):
        for piece in self.with_cargo():
            piece.colour = None if piece.kind in ("ore", "pontoon") else colour


def reach(kind, at):
    return MOUNTAIN_REACH if kind == "tank" and at in MOUNTAINS else REACH[kind]


def in_range(gun):
    return within(gun.at, reach(gun.kind, gun.at))


class Table:
    """The game as it is set up, before any ship lands."""

    def __init__(self, players):
        self.players, self.ships = list(players), []
        self.turn, self.tide = 1, "normal"
        self.pile, self.other_cards = [], []
        self.active, self.retreating = None, False
        self.on, self.hulls, self.pontoons = {}, {}, {}  # each by hex
        self.machines = []  # all that stands on the board and has a colour
        self.box = [Piece(kind) for kind, count in PRINTED.items() for _ in range(count)]
        self.graveyard, self.events = [], Counter()
        quarters = 3 if len(self.players) == 3 else 4
        self.reserve = [self.unbox(kind) for kind in FORCE for _ in range(RESERVE[kind] * quarters // 4)]
        self._danger = {}
        for at in sorted(LODES):
            self.put(self.unbox("ore"), at)

    def unbox(self, kind):
        piece = next(piece for piece in self.box if piece.kind == kind)
        self.box.remove(piece)
        return piece

    def put(self, piece, *hexes):
        piece.hexes = hexes
        (self.pontoons if piece.kind == "pontoon" else self.on).update(dict.fromkeys(hexes, piece))
        if piece.colour:
            self.machines.append(piece)
        if piece.kind in REACH:
            self.guns_changed()

    def lift(self, piece):
        for at in piece.hexes:
            del (self.pontoons if piece.kind == "pontoon" else self.on)[at]
        piece.hexes, piece.pinned = (), False
        if piece.colour:
            self.machines.remove(piece)
        if piece.kind in REACH:
            self.guns_changed()

    def bury(self, piece):
        self.lift(piece)
        for lost in piece.with_cargo():
            lost.cargo, lost.colour = [], None
            self.graveyard.append(lost)

    def ships_of(self, player):
        return [ship for ship in self.ships if ship.player is player and not ship.gone]

    def army(self, player):
        colours = self.ships_of(player)
        return [piece for piece in self.machines if piece.colour in colours]

    def armed_pods(self, ship):
        return [pod for pod in ship.pods if pod in self.on]

    def ore(self):
        return {at for at, piece in self.on.items() if piece.kind == "ore"}

    def is_land(self, at, tide=None):
        return at in LAND[tide or self.tide] or at in self.pontoons

    def suits(self, kind, at, tide=None):
        """Whether the hex is in this piece's element."""
        return kind == "turret" or self.is_land(at, tide) != (kind in SEA_PIECES)

    def is_stuck(self, piece):
        return not all(self.suits(piece.kind, at) for at in piece.hexes)

    def works(self, piece):
        return bool(piece.hexes and piece.player) and not piece.pinned and not self.is_stuck(piece)

    def is_empty(self, at):
        return at in HEXES and at not in self.on and at not in self.hulls

    def ground(self, kind, player):
        """Where such a piece can drive or sail now, out of enemy fire."""
        if kind in SEA_PIECES:
            hexes = WATER[self.tide].difference(self.pontoons)
        else:
            hexes = LAND[self.tide].union(self.pontoons)
        return hexes.difference(self.on, self.hulls, self.danger(player), MOUNTAINS if kind == "heap" else ())

    def crowds_a_peak(self, piece, at):
        """Whether this would be a tank on a mountain next to another."""
        if piece.kind != "tank" or at not in MOUNTAINS:
            return False
        others = (self.on.get(peak) for peak in NEAR[at] & MOUNTAINS)
        return any(other and other is not piece and other.kind == "tank" for other in others)

    def guns(self, player):
        return [piece for piece in self.army(player) if piece.kind in REACH and self.works(piece)]

    def guns_changed(self):
        self._danger = {}

    def fire(self, player, but=()):
        """The hexes that two of this player's destroyers have in range, leaving out those on some hexes."""
        once, twice = set(), set()
        for gun in self.guns(player):
            hexes = set() if gun.at in but else in_range(gun)
            twice |= once & hexes
            once |= hexes
        return twice

    def danger(self, player):
        """The hexes under the fire of any of this player's opponents."""
        if not self._danger:
            fires = {each: self.fire(each) for each in self.players}
            for each in (*self.players, None):
                self._danger[each] = set().union(*(fires[other] for other in fires if other is not each))
        return self._danger[player]

    def under_fire(self, piece):
        return not self.danger(piece.player).isdisjoint(piece.hexes)

    def spend(self, points, event):
        require(points <= self.active.points, "There are not enough action points.")
        self.active.points -= points
        self.events[event] += 1
