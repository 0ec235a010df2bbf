"""Plays Carburetor's economy from its real content, with greedy builders.

Prospectors walk, build, clean, work mines and bribe. There are no terrorists and no kidnappings.
For the long run: python -m tests.playtests.carburetor [GAMES]
"""

import random
import statistics
import sys
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations, islice

import pnp
from pnp.geometry.grid import reach

GAME = pnp.load("carburetor")
PARTS = {part.id: part for part in GAME.components}


def plain_data(fact):
    if hasattr(fact, "text"):
        return int(fact.text) if fact.text.lstrip("-").isdigit() else fact.text
    if hasattr(fact, "items"):
        return {name: plain_data(part) for name, part in fact.items()}
    return [plain_data(part) for part in fact]


FACTS = plain_data(GAME.facts)
LAST_ERA = len(FACTS["eras"]) - 1
CARDS = [plain_data(card.fields) for card in PARTS["fate"].items for _ in range(card.qty)]
MARKERS = {row["pips"]: row["subject"] for row in (plain_data(m.fields) for m in PARTS["markers"].items)}
PELLETS = {"coal": "black", "oil": "black", "uranium": "white"}
KINDS = {
    item.fields["type"].text: {**plain_data(item.fields), "qty": item.qty}
    for item in PARTS["plants"].items + PARTS["fusion"].items
}
BOARD = PARTS["island"].board
LAND = {
    item.address: plain_data(item.fields)
    for item in PARTS["island"].items
    if item.fields["terrain"].text != "water"
}
NEXT_TO = {at: [other for other in BOARD.grid.around(at).values() if other in LAND] for at in LAND}
MINES = {at: cell["site"] for at, cell in LAND.items() if cell["site"] in FACTS["curves"]}
UPSTREAM = {at: river.cells[:n][::-1] for river in BOARD.routes for n, at in enumerate(river.cells)}
HORIZON = 15  # turns: how far ahead a builder looks
SHORTLIST = 3  # how many of the nearest plots he weighs, for each kind of plant


@cache
def steps_from(start):
    return reach(start, NEXT_TO.get)


@cache
def zone(start):
    terrain = LAND[start]["terrain"]
    return frozenset(reach(start, lambda at: (n for n in NEXT_TO[at] if LAND[n]["terrain"] == terrain)))


@cache
def dumps(plain):
    """The hexes that a plain's waste reaches, the least valuable first."""
    hexes = set().union(*(zone(other) for at in plain for other in NEXT_TO[at]))
    order = ["mountain", "desert", "coast", "river", "plain"]
    return sorted(hexes, key=lambda at: (order.index(LAND[at]["terrain"]), at))


@cache
def plots(kind):
    """Each group of hexes where a kind of plant could stand."""
    hexes = [at for at in LAND if LAND[at]["terrain"] == KINDS[kind]["site"] and at not in MINES]
    if KINDS[kind]["hexes"] == 1:
        return [(at,) for at in hexes]
    return [
        (at, b, c)
        for at in hexes
        for b, c in combinations([n for n in NEXT_TO[at] if n in hexes], 2)
        if b in NEXT_TO[c]
    ]


@cache
def plots_near(kind, start):
    return sorted(plots(kind), key=lambda plot: steps_from(start)[plot[0]])


PLAINS = list(dict.fromkeys(zone(at) for (at,) in plots("coal")))


@dataclass(eq=False)
class Company:
    cash: int = FACTS["cash"]
    supply: Counter = field(default_factory=lambda: Counter({k: row["qty"] for k, row in KINDS.items()}))
    prospectors: list = field(default_factory=list)
    plants: list = field(default_factory=list)
    first_income: int = 0  # the round in which it first earned

    def plant_costs(self):
        return sum(KINDS[plant.kind]["cost"] for plant in self.plants)


@dataclass(eq=False)
class Plant:
    kind: str
    at: tuple
    owner: Company
    fuelled: bool = False


class Play:
    def __init__(self, players, rng):
        self.rng = rng
        self.companies = [Company() for _ in range(players)]
        self.market = dict.fromkeys(MARKERS.values(), 0) | {f: c[0] for f, c in FACTS["curves"].items()}
        self.built = {}  # hex: plant
        self.waste = {}  # hex: (shade, pellets)
        self.roomy = set(PLAINS)  # the plains that still have room for waste
        self.deck = []
        self.era = self.clock = self.most_waste = 0
        self.length = -(-FACTS["passes"] * len(CARDS) // players) * players  # the last round is finished
        self.short_of_room = False
        self.fusion_era = self.buyer = None
        for company in self.companies:
            self.place_prospector(company)

    @property
    def round(self):
        return self.clock // len(self.companies) + 1

    def free(self, at):
        return at not in self.built and at not in self.waste

    def place_prospector(self, company):
        """On the plain with the most room for each prospector."""
        if len(company.prospectors) < FACTS["prospectors"]:
            crowd = Counter(zone(at) for other in self.companies for at in other.prospectors)
            plain = max(
                PLAINS, key=lambda p: (sum(map(self.free, p)) + 3 * self.rng.random()) / (1 + crowd[p])
            )
            company.prospectors.append(self.rng.choice(sorted(plain - MINES.keys())))

    def shift(self, marker, change):
        low, high = FACTS["scale"]
        self.market[marker] = min(high, max(low, self.market[marker] + change))

    def draw_fate(self, seat):
        self.deck = self.deck or self.rng.sample(CARDS, len(CARDS))
        card, roll = self.deck.pop(), self.rng.randint(1, 6)
        if card["type"] == "marker":
            self.shift(card["subject"], FACTS["swing"] * (1 if roll > 3 else -1))
        elif card["type"] in ("rise", "fall"):
            self.shift(MARKERS[roll], FACTS["swing"] * (1 if card["type"] == "rise" else -1))
        elif card["type"] == "era" and self.era < LAST_ERA:
            self.era += 1
            for fuel, curve in FACTS["curves"].items():
                self.shift(fuel, curve[self.era] - curve[self.era - 1])
            for company in self.companies[seat:] + self.companies[:seat]:
                self.place_prospector(company)

    def income(self, kind, at):
        row = KINDS[kind]
        income = row["income"]
        if kind == "wind" and LAND[at]["site"] == "flag":
            income += FACTS["peninsula"]
        if kind == "hydro":
            gaps = (n for n, above in enumerate(UPSTREAM[at]) if above in self.built)
            income = min(income, FACTS["dam"] + FACTS["dam_gap"] * next(gaps, income))
        return max(0, income + self.market.get(row["weather"], 0))

    def price(self, fuel, discount=0):
        return max(0, self.market.get(fuel, 0) - discount)

    def profit(self, kind, at):
        return self.income(kind, at) - self.price(KINDS[kind]["fuel"])

    def dump_for(self, plant):
        """A hex that can take a plant's waste: a heap already begun, or else an empty hex."""
        shade = PELLETS[KINDS[plant.kind]["fuel"]]
        barred = {at for company in self.companies for at in company.prospectors} - {*plant.owner.prospectors}
        hexes = [at for at in dumps(zone(plant.at)) if at not in self.built and at not in barred]
        begun = [(shade, n) for n in range(1, FACTS["waste"][shade]["room"])]
        heap = next((at for at in hexes if self.waste.get(at) in begun), None)
        return heap or next((at for at in hexes if at not in self.waste), None)

    def produce(self, company):
        """Returns the plants that had nowhere to put their waste."""
        choked = []
        for plant in sorted(company.plants, key=lambda plant: -KINDS[plant.kind]["income"]):
            if shade := PELLETS.get(KINDS[plant.kind]["fuel"]):
                if not plant.fuelled:
                    continue
                if not (at := self.dump_for(plant)):
                    choked.append(plant)
                    continue
                self.waste[at] = (shade, self.waste.get(at, (shade, 0))[1] + 1)
                plant.fuelled = False
            company.cash += self.income(plant.kind, plant.at)
            company.first_income = company.first_income or self.round
        self.short_of_room |= bool(choked)
        self.roomy = {plain for plain in PLAINS if sum(map(self.free, dumps(plain))) > 3}
        self.most_waste = max(self.most_waste, len(self.waste))
        return choked

    @property
    def horizon(self):
        return min(HORIZON, (self.length - 1 - self.clock) // len(self.companies))

    def building_jobs(self, company, start, budget):
        """A job is its gain, its hex, its action and what the action needs."""
        for kind, row in KINDS.items():
            if not company.supply[kind] or row["cost"] + self.price(row["fuel"]) > budget:
                continue
            unbuilt = (
                plot
                for plot in plots_near(kind, start)
                if self.built.keys().isdisjoint(plot) and (not row["fuel"] or zone(plot[0]) in self.roomy)
            )
            for plot in islice(unbuilt, SHORTLIST):
                gain = self.profit(kind, plot[0]) * self.horizon - row["cost"] / 4
                if fouled := [at for at in plot if at in self.waste]:
                    yield gain / (1 + len(fouled)), fouled[0], self.clean, None
                else:
                    yield gain, plot[0], self.build, (kind, plot)

    def other_jobs(self, company, start, budget, choked, discounts):
        for plant in {zone(plant.at): plant for plant in reversed(choked)}.values():
            heaps = [at for at in dumps(zone(plant.at)) if at in self.waste]
            if heaps:
                yield (
                    2 * self.profit(plant.kind, plant.at),
                    min(heaps, key=steps_from(start).get),
                    self.clean,
                    None,
                )
        empty = Counter(KINDS[plant.kind]["fuel"] for plant in company.plants if not plant.fuelled)
        for at, fuel in MINES.items():
            if self.price(fuel, discounts[fuel]):
                yield empty[fuel] * FACTS["discount"], at, self.work, discounts
        for at, plant in self.built.items():
            cost = KINDS[plant.kind]["cost"]
            if plant.owner is not company and cost * FACTS["bribe"] <= budget:
                if KINDS[plant.kind]["fuel"] and zone(plant.at) not in self.roomy:
                    continue
                gain = self.profit(plant.kind, plant.at) * self.horizon / 2  # it may be bribed back
                yield gain - cost * (FACTS["bribe"] - 1), at, self.bribe, None

    def build(self, company, _at, plan):
        kind, plot = plan
        company.cash -= KINDS[kind]["cost"]
        company.supply[kind] -= 1
        company.plants.append(Plant(kind, plot[0], company))
        self.built.update(dict.fromkeys(plot, company.plants[-1]))

    def clean(self, company, at, _):
        price = FACTS["waste"][self.waste[at][0]]["clean"]
        if company.cash >= price:
            company.cash -= price
            del self.waste[at]

    def work(self, _company, at, discounts):
        discounts[MINES[at]] += FACTS["discount"]

    def bribe(self, company, at, _):
        plant = self.built[at]
        company.cash -= KINDS[plant.kind]["cost"] * FACTS["bribe"]
        plant.owner.plants.remove(plant)
        plant.owner = company
        company.plants.append(plant)

    def act(self, company, number, choked, discounts):
        """One action of one prospector, towards the job that gains most for the walk."""
        start = company.prospectors[number]
        fuel_bill = sum(self.price(KINDS[p.kind]["fuel"]) for p in company.plants if not p.fuelled)
        budget = company.cash - fuel_bill
        jobs = [
            *self.building_jobs(company, start, budget),
            *self.other_jobs(company, start, budget, choked, discounts),
        ]
        steps = steps_from(start)
        gain, at, action, detail = max(jobs, key=lambda job: job[0] / (1 + steps[job[1]]), default=[0] * 4)
        if gain > 0 and at == start:
            action(company, at, detail)
        elif gain > 0:
            company.prospectors[number] = min(NEXT_TO[start], key=steps_from(at).get)

    def buy(self, company, discounts):
        for plant in sorted(company.plants, key=lambda plant: -self.profit(plant.kind, plant.at)):
            row = KINDS[plant.kind]
            price = self.price(row["fuel"], discounts[row["fuel"]])
            if row["fuel"] and not plant.fuelled and price < row["income"] and price <= company.cash:
                company.cash -= price
                plant.fuelled = True

    def can_buy_out(self, company):
        rivals = [other for other in self.companies if other is not company]
        left = company.cash - FACTS["bribe"] * sum(rival.plant_costs() for rival in rivals)
        return self.era == LAST_ERA and left > max(rival.cash for rival in rivals)

    def run(self):
        while self.clock < self.length:
            seat = self.clock % len(self.companies)
            company, discounts = self.companies[seat], Counter()
            if self.can_buy_out(company):
                self.buyer = seat
                break
            self.draw_fate(seat)
            choked = self.produce(company)
            if company.cash >= KINDS["fusion"]["cost"]:
                self.fusion_era = self.fusion_era or self.era + 1
            for number in range(len(company.prospectors)):
                for _ in range(FACTS["actions"]):
                    self.act(company, number, choked, discounts)
            self.buy(company, discounts)
            self.clock += 1
        return self

    def winners(self):
        if self.buyer is not None:
            return [self.buyer]
        fortunes = [company.cash + company.plant_costs() for company in self.companies]
        return [seat for seat, fortune in enumerate(fortunes) if fortune == max(fortunes)]


def figures(players, games, seed=1):
    rng = random.Random(seed)
    plays = [Play(players, rng).run() for _ in range(games)]
    wins = Counter()
    for play in plays:
        wins.update({seat: 1 / len(play.winners()) for seat in play.winners()})
    buyers = Counter(play.buyer for play in plays)

    def share(test):
        return round(statistics.mean(bool(test(play)) for play in plays), 2)

    return {
        "latest first income": max(c.first_income or play.round for play in plays for c in play.companies),
        "short of room": share(lambda play: play.short_of_room),
        "most hexes fouled": max(play.most_waste for play in plays),
        "fusion affordable": share(lambda play: play.fusion_era),
        "from era": statistics.median(play.fusion_era or LAST_ERA + 2 for play in plays),
        "fusion built": share(lambda play: any(not company.supply["fusion"] for company in play.companies)),
        "buy-outs": share(lambda play: play.buyer is not None),
        "buy-outs by seat": [buyers[seat] for seat in range(players)],
        "wins by seat": [round(wins[seat] / games, 2) for seat in range(players)],
    }


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 150
    for players in (2, 4, 6):
        print(players, "players:", figures(players, count))
