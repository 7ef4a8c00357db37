"""The example adventure needs its key, and its password or a fight."""

import pytest

from dcformats import Adventure
from dcworld.engine import gates, views
from dcworld.engine.actions import Action
from dcworld.engine.game import Game
from dcworld.engine.scene import STEPS
from tests.engine.table import Table


def test_it_is_won_with_the_key_and_the_password(brass_key):
    table = Table(adventure=Adventure.open(brass_key)).calm()
    assert "barley" in table.do("get brass key", "talk old tom", "say mill")
    said = table.do("go east", "talk watchman", "say barley", "goto 11,5", "unlock", "go up")
    assert said.endswith("You have won.")


def can_win(adventure, *, key, password, fight):
    """Try everything that the party can do from every state that it can reach."""
    queue = [Game.new(adventure, mode="diceless")]
    seen = set()
    for game in queue:
        actions = [Action("step", word=way) for way in STEPS] + [offer.action for offer in views.nearby_offers(game)]
        actions += [Action("search"), Action("unlock"), Action("enter")]
        if game.state.talking:
            actions += [Action("say", word=word) for word in ("mill", "secret", "hello", *["barley"] * password)]
            actions += [
                Action("pay", number=0),
                Action("pay", number=1000),
                Action("join"),
                *[Action("attack")] * fight,
            ]
        for action in actions:
            following = game.copy()
            if key or action.verb != "get":
                following.act(action)
            if following.state.outcome == "won":
                return True
            if (mark := following.state.key()) not in seen:
                seen.add(mark)
                queue.append(following)
                assert gates.has_footing(following.scene, following.state)
    return False


@pytest.mark.parametrize(
    ("key", "password", "fight", "won"),
    [(True, True, False, True), (True, False, True, True), (False, True, True, False), (True, False, False, False)],
)
def test_it_needs_the_key_and_short_of_a_fight_the_password(brass_key, key, password, fight, won):
    assert can_win(Adventure.open(brass_key), key=key, password=password, fight=fight) == won
