import random

import pytest

from tests.playtests.full_metal_planete import (
    actions,
    arrival,
    combat,
    departure,
    game,
    pinning,
    report,
    survey,
    tides,
)
from tests.playtests.full_metal_planete.audit import audit
from tests.playtests.full_metal_planete.content import AROUND, TURNS, ZONES
from tests.playtests.full_metal_planete.table import Illegal, Player, Table


class Scene(Table):
    """Turn 8 on a planet with no ore, and Red to play. Hex 323 is row 3, column 23."""

    def __init__(self):
        super().__init__([Player(), Player()])
        tides.shuffle(self, random.Random(0))
        self.red = arrival.land(self, self.players[0], 1203, tuple(AROUND[1203][::2]))
        self.blue = arrival.land(self, self.players[1], 2109, tuple(AROUND[2109][::2]))
        for at in self.ore():
            self.bury(self.on[at])
        self.turn = 8
        game.start_turn(self, self.red.player)

    def add(self, kind, colour, *hexes, cargo=()):
        piece = self.unbox(kind)
        piece.cargo = [self.unbox(item) for item in cargo]
        piece.paint(colour)
        self.put(piece, *hexes)
        return piece


@pytest.fixture
def scene():
    scene = Scene()
    yield scene
    audit(scene)


def forbidden(rule):
    return pytest.raises(Illegal, match=rule)


@pytest.fixture(scope="module")
def games():
    return {players: report.mixed_games(players, 5) for players in (2, 3, 4)}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_whole_games_end_with_ships_in_orbit_and_ore_aboard(games, players):
    for table in games[players]:
        assert table.turn == TURNS
        assert departure.standing(table, departure.winners(table)[0])[2] >= 8


def test_the_games_use_the_main_mechanisms(games):
    seen = report.events([table for tables in games.values() for table in tables])
    rare = {"cargo passed between transporters", "machines loaded", "crabs laid by a hen", "retreats"}
    assert {name for name in report.MECHANISMS if not seen[name] and "pontoon" not in name} <= rare


def test_a_seed_gives_the_same_game_again(games):
    assert report.mixed_games(2, 1)[0].events == games[2][0].events


@pytest.mark.parametrize("zone", ZONES)
def test_every_landing_in_a_zone_can_reach_ore(zone):
    figures = survey.survey(zone)
    assert figures["landings"] > 0
    assert figures["with a door on the water"] > 0
    assert figures["with no way to ore"] == 0
    assert figures["at worst"] >= 3


def test_any_three_landings_leave_a_zone_for_a_fourth():
    assert all(arrival.open_zones(zones) for zones in survey.line_ups(3))


def test_a_ship_clears_its_zone_and_keeps_rivals_out_of_the_next():
    table = Table([Player(), Player()])
    arrival.land(table, table.players[0], 323, (223, 324, 322))
    assert table.ore().isdisjoint(ZONES[3])
    with forbidden("not open"):
        arrival.land(table, table.players[1], *arrival.landings(4)[0])


def test_the_reserve_is_smaller_for_three():
    assert [len(Table(Player() for _ in range(count)).reserve) for count in (2, 3, 4)] == [24, 18, 24]


@pytest.mark.parametrize(
    ("tide", "stuck"), [("low", [False, True]), ("normal", [True, True]), ("high", [True, False])]
)
def test_the_tides_strand_pieces_as_on_the_ebb_road(scene, tide, stuck):
    pieces = scene.add("tank", scene.red, 1513), scene.add("boat", scene.blue, 1711)
    tides.set_tide(scene, tide)
    assert [scene.is_stuck(piece) for piece in pieces] == stuck


def test_a_hen_forecasts_unless_it_is_stuck(scene):
    scene.add("hen", scene.red, 425)
    scene.pile, scene.other_cards = ["normal", "high", "low"], ["normal", "high", "low"] * 4
    tides.turn_card(scene, None)
    assert [player.forecast for player in scene.players] == [("high",), ()]
    tides.turn_card(scene, None)
    assert scene.active.forecast == ()


def test_a_tank_crosses_a_mountain_and_a_heap_does_not(scene):
    actions.move(scene, scene.add("tank", scene.red, 1933), [1933, 1934, 2035])
    assert scene.active.points == 13
    with forbidden("never goes on a mountain"):
        actions.move(scene, scene.add("crab", scene.red, 1933, cargo=["heap"]), [1933, 1934])


def test_a_barge_loads_and_sails_as_in_the_rulebook(scene):
    barge = scene.add("barge", scene.red, 1828, 1928)
    actions.load(scene, barge, scene.add("tank", scene.red, 1927))
    actions.load(scene, barge, scene.add("ore", None, 2028))
    with forbidden("no room"):
        actions.load(scene, barge, scene.add("crab", scene.red, 2028, cargo=["ore"]))
    actions.move(scene, barge, [1828, 1728, 1628])
    assert (barge.hexes, barge.room, scene.active.points) == ((1628, 1728), 2, 11)


def test_ore_under_water_cannot_be_loaded(scene):
    tides.set_tide(scene, "high")
    with forbidden("under water"):
        actions.load(scene, scene.add("crab", scene.red, 424), scene.add("ore", None, 425))


def test_ore_that_goes_in_stays_in(scene):
    crab = scene.add("crab", scene.red, 1003, cargo=["ore"])
    (ore,) = crab.cargo
    actions.enter(scene, crab, scene.red)
    with forbidden("stays in"):
        actions.leave(scene, scene.red, crab, (1003,), [ore])


def test_a_hen_never_lays_two_pontoons_in_a_turn(scene):
    hen = scene.add("hen", scene.red, 523, cargo=["ore"])
    actions.lay(scene, hen, "pontoon", 623)
    actions.load(scene, hen, scene.add("ore", None, 423))
    with forbidden("cannot lay"):
        actions.lay(scene, hen, "pontoon", 522)
    assert actions.lay(scene, hen, "tank", 522).colour is scene.red


def test_a_pontoon_bridges_the_tongs_until_the_reefs_flood(scene):
    tides.set_tide(scene, "low")
    crab = scene.add("crab", scene.red, 1219, cargo=["pontoon"])
    actions.unload(scene, crab, crab.cargo[0], 1120)
    tank = scene.add("tank", scene.red, 1119)
    actions.move(scene, tank, [1119, 1120])
    with forbidden("only when empty"):
        actions.load(scene, crab, scene.pontoons[1120])
    tides.set_tide(scene, "normal")
    assert (scene.pontoons, tank in scene.graveyard, scene.is_stuck(crab)) == ({}, True, True)


def test_it_takes_two_destroyers_to_close_a_hex(scene):
    crab = scene.add("crab", scene.red, 322)
    scene.add("tank", scene.blue, 325)
    assert 323 not in scene.danger(scene.active)
    scene.add("tank", scene.blue, 225)
    with forbidden("under enemy fire"):
        actions.move(scene, crab, [322, 323])


def test_a_destroyer_has_two_shots(scene):
    guns = scene.add("tank", scene.red, 323), scene.add("tank", scene.red, 223)
    for _ in range(2):
        combat.destroy(scene, guns, scene.add("crab", scene.blue, 325, cargo=["ore"]).at)
    with forbidden("no more shots"):
        combat.destroy(scene, guns, scene.add("ore", None, 325).at)


def test_a_second_arrival_must_lift_the_fire(scene):
    defenders = [scene.add("tank", scene.blue, at) for at in (405, 306, 206)]
    first, second = scene.add("tank", scene.red, 403), scene.add("tank", scene.red, 203)
    with forbidden("must lift the fire"):
        combat.second_arrival(scene, first, second, 204, [405])
    scene.bury(defenders[2])
    combat.second_arrival(scene, first, second, 204, [405])
    assert (second.at, scene.works(second), scene.active.points) == (204, True, 12)


def test_a_covered_piece_cannot_be_captured(scene):
    guns = scene.add("heap", scene.red, 222), scene.add("tank", scene.red, 322)
    crab = scene.add("crab", scene.blue, 323)
    scene.add("tank", scene.blue, 325), scene.add("tank", scene.blue, 225)
    with forbidden("under enemy fire"):
        combat.capture(scene, guns, crab)


def test_a_piece_with_no_retreat_is_pinned_and_halts_the_guns(scene):
    tank, crab = scene.add("tank", scene.blue, 2233), scene.add("crab", scene.blue, 2130)
    guns = scene.add("tank", scene.red, 2131), scene.add("tank", scene.red, 2231)
    pinning.settle(scene)
    assert (tank.pinned, crab.pinned) == (False, True)
    with forbidden("cannot move again"):
        actions.move(scene, guns[0], [2131, 2031])


def test_the_rulebooks_turn_under_fire_costs_nine_points(scene):
    heap, tank = scene.add("heap", scene.red, 225), scene.add("tank", scene.red, 325)
    hen = scene.add("hen", scene.red, 427, cargo=["ore"])
    far, near = scene.add("tank", scene.blue, 329), scene.add("tank", scene.blue, 428)
    scene.retreating = True
    pinning.retreat(scene, hen, (426,))
    pinning.end_retreats(scene)
    actions.move(scene, heap, [225, 226])
    actions.move(scene, tank, [325, 326])
    combat.second_arrival(scene, heap, tank, 327, [far.at])
    laid = actions.lay(scene, hen, "tank", 427)
    actions.move(scene, tank, [327, 328])
    combat.capture(scene, (tank, laid), near)
    assert (near.colour, scene.active.points) == (scene.red, 6)
    game.end_turn(scene)
    assert scene.active.cubes == 1


def test_a_ship_is_taken_with_all_its_colour_once_its_turrets_are_gone(scene):
    loser, crab = scene.blue.player, scene.add("crab", scene.blue, 323)
    for pod in (2009, 2108):
        scene.bury(scene.on[pod])
    heap, tank = scene.add("heap", scene.red, 1910), scene.add("tank", scene.red, 2011)
    actions.move(scene, tank, [2011, 2010])
    with forbidden("three turrets"):
        combat.take_ship(scene, tank, scene.blue)
    combat.destroy(scene, (heap, tank), 2110)
    combat.take_ship(scene, tank, scene.blue)
    pinning.end_retreats(scene)
    combat.rebuild(scene, scene.blue, 2108)
    assert (tank.colour, crab.player, scene.ships_of(loser)) == (scene.blue, scene.active, [])
    assert scene.active.points == 15 - 6 + 5


@pytest.mark.parametrize(("points", "score"), [(1, 0), (2, 11 + 2 + 2 * 3)])
def test_a_ship_scores_only_if_it_can_pay_to_lift_off(scene, points, score):
    scene.red.hold += [scene.unbox("ore") for _ in range(3)]
    scene.bury(scene.on[scene.red.pods[0]])
    scene.turn, scene.active.points = TURNS, points
    game.end_turn(scene)
    assert departure.standing(scene, scene.active)[0] == score
