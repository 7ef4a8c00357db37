"""The thirteen classes of character."""

import pytest

from dcformats import Condition, Effect, Line, Stats
from dcworld.engine import talk, trade
from tests.engine.table import NEXT, START, Table, adventure_of, hero_stats, on, person, say, text, thing

CORRIDOR = ("######", "#.....", "######")


def answers(table, command, tries=60):
    return {table.again(seed).do(command) for seed in range(tries)}


def topics(table):
    return [topic.word for topic in talk.topics(table.game)]


# Civilian


def test_a_civilian_answers_keywords_by_their_first_eight_letters_in_any_case():
    table = Table(person("Ann", text=1), text(("hello", "Here for the festivities?"), ("Festivities", "Cancelled.")))
    assert table.do("talk ann") == "Here for the festivities?"
    for word in ("festivities", "FESTIVIT", "festivitas", "what of the festivities"):
        assert table.do(f"say {word}") == "Cancelled."
    assert table.do("say festiv") != "Cancelled."
    assert table.do("say name") == "I am Ann."


def test_there_are_three_stock_greetings_and_three_remarks_to_which_default_adds_one():
    table = Table(person("Ann"), person("Bob", at=(1, 2), text=1), text(("hello", "Hi."), ("default", "Eh?")))
    assert len(answers(table, "talk ann")) == 3
    table.do("talk ann")
    remarks = answers(table, "say turnips")
    table.do("talk bob")
    assert len(remarks) == 3 and answers(table, "say turnips") == {*remarks, "Eh?"}


def test_topics_are_the_words_that_have_been_read_and_that_this_person_can_answer():
    never = (Condition(flag="never"),)
    lines = text(
        ("hello", "The king, the mill, the moon, the well, the goat and the bell."),
        ("king", "Ask about the queen."), ("queen", "Gone."), ("moon", " "),
        Line(keyword="mill", say="x", only_if=never),
    )  # fmt: skip
    triggers = (on("keyword", say("x"), keyword="well", only_if=never), on("keyword", say("Dong."), keyword="bell"))
    table = Table(person("Ann", text=1, triggers=triggers), lines, text(("goat", "Mine."), number=2))
    table.do("talk ann")
    assert topics(table) == ["name", "king", "bell"]
    table.do("say king", "say bell")
    assert topics(table) == ["name", "king", "queen"]


def test_talk_reaches_across_one_counter_but_not_two():
    rows = ("#####", "#.=.#", "#=###", "#=###", "#.###", "#####")
    table = Table(person("Ann", at=(3, 1)), person("Bob", at=(1, 4)), rows=rows)
    table.do("talk ann")
    assert table.state.talking == "ann"
    table.refuses("talk bob")


def test_the_first_bump_talks_and_the_next_changes_places():
    table = Table(person("Ann"), rows=CORRIDOR)
    table.do("step east")
    assert (table.state.talking, table.state.at) == ("ann", START)
    table.do("step east")
    assert (table.state.at, table.who("ann").at) == (NEXT, START)


# Adventurer


@pytest.mark.parametrize(("leader", "level", "joins"), [(1, 4, True), (1, 5, False), (7, 1, True), (8, 1, False)])
def test_an_adventurer_joins_from_three_levels_above_to_six_below(leader, level, joins):
    table = Table(person("Ann", "adventurer", stats=33), Stats(level=level), hero_stats(level=leader))
    table.do("join ann")
    assert (len(table.state.party), table.who("ann") is None) == (1 + joins, joins)


def test_an_adventurer_pools_gold_and_food_and_leaves_with_a_share():
    table = Table(person("Ann", "adventurer", stats=33), Stats(money=200, food=4, backpack=(thing("Lute"),)))
    table.do("join ann")
    assert (table.state.gold, table.state.food, table.pack) == (1200, 14, ["Lute"])
    table.set("ann", health=3)
    table.do("vacate ann")
    assert (table.state.gold, table.state.food, table.who("ann").role) == (600, 7, "adventurer")
    table.do("join ann")
    assert (table.state.gold, table.state.food, table.pack, table.state.member("ann").health) == (1200, 14, ["Lute"], 3)


def test_a_party_holds_six_and_a_prisoner_besides():
    folk = [person(f"Friend {letter}", "adventurer", (x, 3)) for x, letter in enumerate("abcdef")]
    table = Table(*folk, person("Cass", "prisoner"))
    assert "full" in table.do(*(f"join {one.name}" for one in folk))
    assert len(table.state.party) == 6
    table.do("join cass")
    assert len(table.state.party) == 7


def test_sixteen_who_left_are_remembered_and_the_forgotten_bring_nothing_twice():
    folk = [person(f"Friend {chr(97 + x)}", "adventurer", (x, 5), stats=33) for x in range(17)]
    table = Table(*folk, Stats(money=500, backpack=(thing("Lute"),)))
    for one in folk:
        table.do(f"join {one.name}", f"vacate {one.name}")
    assert [member.id for member in table.state.away] == [one.id for one in folk[1:]]
    gold = table.state.gold
    table.do("join Friend a")
    assert (len(table.state.party), table.state.gold, len(table.pack)) == (2, gold, 17)


def test_nobody_else_joins_and_the_hero_cannot_leave():
    table = Table(person("Ann"))
    table.do("join ann")
    assert len(table.state.party) == 1
    table.refuses("vacate hero")


# Monster


def test_a_monster_attacks_on_sight_with_followers_of_half_its_strength_and_gold():
    chief = person("Chief", "monster", (6, 1), stats=33, count=3, followers="goblin", amount=400, text=1)
    table = Table(chief, Stats(level=4, hit_points=30, strength=16), text("Grr!"))
    table.do("step east")
    assert not table.state.fight
    assert "Grr!" in table.do("step east")
    figures = [(foe.name, foe.stats.level, foe.health, foe.stats.strength, foe.stats.money) for foe in table.foes]
    assert figures == [("Chief", 4, 30, 16, 400), ("Goblin 1", 2, 15, 8, 200), ("Goblin 2", 2, 15, 8, 200)]


def test_a_monster_sees_through_no_wall_and_one_without_sight_waits_to_be_bumped():
    table = Table(person("Orc", "monster", (1, 3)), person("Toad", "monster", sight=0), rows=CORRIDOR)
    assert not table.state.fight
    table.do("step east")
    assert [foe.name for foe in table.foes] == ["Toad"] and table.state.at == START


def test_a_monster_stays_dead_and_leaves_its_backpack_and_gold():
    orc = person("Orc", "monster", sight=0, stats=33, amount=70)
    table = Table(orc, Stats(hit_points=1, backpack=(thing("Tusk"),)))
    table.do("attack orc")
    table.fight_on()
    assert (table.who("orc"), table.lying["Tusk"], table.state.gold) == (None, NEXT, 1070)


# Merchant


def test_a_merchant_never_runs_out_and_buys_at_the_authors_percentage():
    wares = Stats(backpack=(thing("Lute", value=100), thing("Harp", value=5000)))
    table = Table(person("Ann", "merchant", stats=33), person("Bob", "merchant", (5, 5), buys_at=80), wares)
    table.do("talk ann", "buy lute", "buy lute", "buy lute")
    assert (table.pack, table.state.gold) == (["Lute"] * 3, 700)
    assert "500 gp" in table.refuses("buy harp")
    table.do("sell lute")
    assert table.state.gold == 750
    table.do("talk bob", "sell lute")
    assert (table.pack, table.state.gold) == (["Lute"], 830)


# Bartender


def bar(**fields):
    adventure = adventure_of(person("Nan", "bartender", amount=20, **fields))
    adventure.settings.hints = ["Mind the step.", "Look up."]
    table = Table(adventure=adventure)
    table.do("talk nan")
    return table


def test_two_beers_and_a_tip_of_a_tenth_buy_one_random_hint():
    table = bar()
    table.do("buy beer", "pay 2s", "buy beer", "pay 1s")
    assert (table.state.gold, table.state.journal) == (957, ())
    assert {said.splitlines()[-1] for said in answers(table, "pay 2s")} == {"Mind the step.", "Look up."}
    table.do("pay 2s", "pay 2s")
    assert len(table.state.journal) == 1


def test_a_third_beer_makes_drunk_and_more_may_need_a_healer():
    table = bar()
    assert "drunk" not in table.do("buy beer", "buy beer")
    assert "drunk" in table.do("buy beer")
    assert {"stagger" in said for said in answers(table, "step south")} == {True, False}
    assert not table.hero.poisoned
    table.do(*["buy beer"] * 10)
    assert table.hero.poisoned


def test_a_room_heals_fully_and_only_a_bartender_with_a_price_has_one():
    bar().refuses("rest")
    table = bar(room=50)
    table.set(health=1)
    table.do("rest")
    assert (table.hero.health, table.state.gold) == (20, 950)


# Healer


def test_a_healer_cures_heals_resurrects_and_lifts_curses_for_about_the_amount():
    cursed = hero_stats(worn=(thing("Mail", "armor", cursed=True),))
    table = Table(person("Doc", "healer", amount=100), person("Ann", "adventurer", (1, 2)), cursed)
    table.do("join ann", "talk doc")
    table.set(health=2, poisoned=True)
    table.set("ann", health=0)
    prices = []
    for service in ("cure", "heal", "resurrect", "uncurse"):
        gold = table.state.gold
        table.do(f"buy {service}")
        prices.append(gold - table.state.gold)
    assert (table.hero.poisoned, table.hero.health, table.hero.stats.worn) == (False, 20, ())
    assert table.state.member("ann").alive
    assert all(75 <= price <= 125 for price in prices) and len(set(prices)) > 1
    table.refuses("buy cure")


# Teller


def test_a_teller_says_the_lines_that_are_not_empty_and_only_for_the_fee():
    table = Table(person("Zia", "teller", amount=50, text=1), text("A journey.", "", ("fate", "A stranger.")))
    assert "A " not in table.do("talk zia", "say fate", "pay 4")
    assert table.do("pay 5").splitlines() == ["You pay 5 gp.", "A journey.", "A stranger."]
    assert table.state.gold == 950


# Quester

QUEST = text("A quest?", "%ld for %s, 100% {sure}.", "Here is %ld.", "No more.", ("pay", "%ld, as I said."))


def test_a_quester_asks_for_each_thing_in_the_backpack_and_pays_its_value():
    wants = Stats(backpack=(thing("Bell", value=125), thing("Book", value=30)))
    table = Table(person("Lord", "quester", stats=33, text=1), wants, QUEST, thing("bell", at=(5, 5)), thing("Book"))
    assert table.do("talk lord").splitlines()[:2] == ["A quest?", "12.5 for Bell, 100% {sure}."]
    assert table.do("say pay") == "12.5, as I said."
    said = table.do("get bell", "talk lord")
    assert "Here is 12.5." in said and "3 for Book" in said
    assert (table.pack, table.state.gold) == ([], 1125)
    table.do("get book", "give book to lord")
    assert (table.do("talk lord"), table.state.gold) == ("No more.", 1155)
    assert [entry.done for entry in table.state.journal] == [True, True]


def rescue(**fields):
    cass = person("Cass", "prisoner", (5, 5), text=9, **fields)
    texts = [text(("hello", f"Block {number}."), number=number) for number in (9, 10, 20)]
    return Table(person("Lord", "quester", stats=33), Stats(backpack=(thing("Cass", value=500),)), cass, *texts)


def test_a_person_who_is_delivered_leaves_the_party_as_a_civilian_with_the_next_text():
    table = rescue()
    assert table.do("talk cass") == "Block 9."
    table.do("join")
    gold = table.state.gold
    table.do("talk lord")
    assert (len(table.state.party), table.state.gold - gold, table.who("cass").role) == (1, 500, "civilian")
    assert table.do("talk cass") == "Block 10."


# Prisoner


def test_vacate_asks_first_about_a_prisoner_who_is_wanted():
    table = rescue(freed_text=20)
    table.do("join cass", "vacate cass", "choose 1")
    assert table.state.member("cass")
    table.do("vacate cass", "choose 2")
    assert (table.who("cass").role, table.do("talk cass")) == ("civilian", "Block 20.")


def test_a_prisoner_joins_at_any_level_and_stays_out_of_fights():
    table = Table(person("Cass", "prisoner", stats=19), person("Orc", "monster", (9, 9), stats=19))
    table.do("join cass", "goto 8,9")
    table.fight_on()
    assert table.rolls and all("Cass" not in (roll.attacker, roll.target) for roll in table.rolls)
    assert table.state.outcome == "dead"


# Beggar


def test_a_beggar_gives_one_line_for_money_and_tries_to_steal_otherwise():
    table = Table(person("Tam", "beggar", text=1), text("Spare a coin?", "One.", "Two."))
    assert table.do("talk tam") == "Spare a coin?"
    assert {said.splitlines()[-1] for said in answers(table, "pay 1")} == {"One.", "Two."}

    def purses(*commands):
        games = [table.again(seed) for seed in range(30)]
        return {game.state.gold for game in games if game.do(*commands)}

    assert purses("pay 1", "bye") == {990}
    assert max(purses("bye")) == 1000 > min(purses("bye")) >= 900
    assert min(purses("step south", "look")) < 1000


# Trainer


@pytest.mark.parametrize("score", ["strength", "dexterity", "aim", "iq"])
def test_a_trainer_raises_a_score_for_a_price_that_varies(score):
    table = Table(person("Hale", "trainer", amount=400))
    before = getattr(table.hero.stats, score)
    table.do("talk hale")
    prices = [offer.price for offer in trade.offers(table.game)]
    table.do(f"buy {score}")
    assert getattr(table.hero.stats, score) == before + 1 and 300 <= 1000 - table.state.gold <= 500
    table.state.turn += 1000
    assert len(set(prices)) > 1 and prices != [offer.price for offer in trade.offers(table.game)]


# Guard


def gate(**fields):
    lines = text("Halt!", "Be off.", "I saw nothing.", ("swordfish", "Pass."))
    return Table(person("Rook", "guard", **({"text": 1} | fields)), lines, rows=CORRIDOR)


def passes(table):
    table.do("step east", "step east")
    return table.state.at != START


def test_nobody_walks_past_a_guard():
    table = gate()
    assert table.do("talk rook", "bye").splitlines() == ["Halt!", "Be off."]
    assert not passes(table)
    assert "Rook bars the way" in table.refuses("goto 4,1")


def test_a_guard_takes_the_whole_bribe_or_none():
    table = gate(amount=300)
    table.do("talk rook", "pay 29")
    assert table.state.gold == 1000 and not passes(table)
    assert "I saw nothing." in table.do("pay 30")
    assert (table.state.gold, table.who("rook").role) == (700, "off-duty-guard") and passes(table)


def test_a_guard_with_no_amount_cannot_be_bribed():
    table = gate()
    table.do("talk rook", "pay 100", "pay 0")
    assert table.state.gold == 1000 and not passes(table)


@pytest.mark.parametrize(("block", "wrong", "right"), [(1, "secret", "SWORDFIS"), (None, "swordfish", "secret")])
def test_a_guard_goes_off_duty_for_the_password(block, wrong, right):
    table = gate(text=block)
    table.do("talk rook", f"say {wrong}")
    assert not passes(table)
    table.do(f"say {right}")
    assert passes(table)


def test_a_guard_can_be_fought():
    table = gate(stats=20)
    table.do("attack rook")
    table.fight_on()
    assert table.who("rook") is None and passes(table)


def test_an_off_duty_guard_ignores_the_party():
    table = Table(person("Rook", "off-duty-guard", text=1), text("Halt!"), rows=CORRIDOR)
    assert "ignores you" in table.do("talk rook") and not table.state.talking
    assert passes(table)


def test_a_line_is_said_only_while_its_conditions_hold():
    lines = text(Line(keyword="hello", say="Again?", only_if=(Condition(flag="met"),)), ("hello", "Who are you?"))
    table = Table(person("Ann", text=1, triggers=(on("keyword", Effect(do="set", flag="met"), keyword="me"),)), lines)
    assert table.do("talk ann", "say me") == "Who are you?"
    assert table.do("talk ann") == "Again?"
