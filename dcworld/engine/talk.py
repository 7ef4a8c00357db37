"""Conversations: greetings, keywords and farewells."""

from typing import TYPE_CHECKING, NamedTuple

from dcformats import Character, Line
from dcformats.saves import Task
from dcformats.vocabulary import Role
from dcworld.content.language import N_, _, keyword_key
from dcworld.engine import gates, lines, party, quests, services, triggers, words
from dcworld.engine.actions import Action, Refused, required
from dcworld.engine.describe import money, name_of

if TYPE_CHECKING:
    from dcworld.engine.game import Game

GREETINGS = (N_("Good day to you."), N_("Well met, traveller."), N_("Yes? What is it?"))
REMARKS = (N_("I know nothing about that."), N_("You had better ask somebody else."), N_("I cannot help you there."))
_TRADE_GREETINGS: dict[Role, str] = {
    "merchant": N_("Buying or selling?"),
    "bartender": N_("What will it be?"),
    "healer": N_("Where does it hurt?"),
    "trainer": N_("So you want to better yourself?"),
    "prisoner": N_("Please, take me with you!"),
    "adventurer": N_("Going anywhere dangerous? I might join you."),
}


class Topic(NamedTuple):
    word: str
    asked: bool


def partner(game: Game) -> Character | None:
    """Who the party is talking to: somebody on the map, or a companion."""
    id = game.state.talking
    if member := game.state.member(id):
        return member.character
    return game.scene.character(id) if id else None


def within_reach(game: Game, id: str) -> Character:
    character = required(game.scene.character(id), _("There is nobody here to talk to."))
    if game.state.at not in gates.reach(game.scene, character.at):
        raise Refused(_("{name} is too far away.").format(name=name_of(character)))
    return character


def people_in_reach(game: Game) -> list[Character]:
    """The one ahead first."""
    state, scene = game.state, game.scene
    ahead = scene.beside(state.at, state.facing)
    squares = sorted(gates.reach(scene, state.at), key=lambda square: square != ahead)
    return [character for square in squares for character in scene.characters_at(square)]


def dealing_with(game: Game, roles: tuple[Role, ...], nobody: str) -> Character:
    """The one who is being talked to or, failing that, one of these classes within reach."""
    people = [found] if (found := partner(game)) else people_in_reach(game)
    character = required(next((person for person in people if person.role in roles), None), nobody)
    game.state.talking = character.id
    return character


def speak(game: Game, character: Character, text: str) -> None:
    own = [trigger.keyword for trigger in character.triggers if trigger.when == "keyword"]
    game.show(text, name_of(character), own)


def talk(game: Game, action: Action) -> None:
    member = game.state.member(action.who)
    if member and member.character and member.alive:
        greet(game, member.character)
    elif member:
        raise Refused(_("There is no answer."))
    elif action.who:
        greet(game, within_reach(game, action.who))
    else:
        greet(game, required(next(iter(people_in_reach(game)), None), _("There is nobody here to talk to.")))


def greet(game: Game, character: Character) -> None:
    state = game.state
    game.hear(character.name)
    if character.role == "monster":
        triggers.fire_on(game, character, "talk")
        triggers.engage(game, character)
        return
    state.bumped = character.id
    triggered = triggers.fire_on(game, character, "talk")
    if character.role == "off-duty-guard":
        if not triggered:
            game.tell("info", _("{name} is off duty, and ignores you.").format(name=name_of(character)))
        return
    if state.talking != character.id:
        state.talking, state.tipped = character.id, False
    game.raised.append(Task(owner=character.id, greets=True))


def open_talk(game: Game, id: str) -> None:
    """The first words, unless the talk triggers have put an end to the conversation."""
    check_partner(game)
    if game.state.talking != id or not (character := partner(game)):
        return
    for text in _greeting(game, character):
        speak(game, character, text)
    if character.role == "quester":
        quests.hear_out(game, character)


def _greeting(game: Game, character: Character) -> list[str]:
    if character.role in ("guard", "beggar"):
        return [lines.positional(game, character, 0)]
    if character.role == "quester":
        return []
    if character.role == "teller":
        return [_("For {money}, I will tell you what I see.").format(money=money(character.amount))]
    available = lines.available(game, character)
    hello = [line.say for line in available if words.is_word(line.keyword, words.HELLO)][:1]
    if own := hello + [line.say for line in available if not line.keyword.strip()]:
        return own
    stock = None if game.state.member(character.id) else _TRADE_GREETINGS.get(character.role)
    return [_(stock or game.any_of(GREETINGS))]


def keywords(game: Game, character: Character) -> list[str]:
    """Every word that a character has an answer to, as things stand."""
    own = [] if character.role == "teller" else [line.keyword for line in _answers(game, character)]
    if character.role == "guard":
        own.append(lines.password(game, character))
    waiting = triggers.armed(game.state, character.triggers, "keyword")
    return own + [trigger.keyword for trigger in waiting if triggers.would_act(game, trigger)]


def _answers(game: Game, character: Character) -> list[Line]:
    return [line for line in lines.available(game, character) if line.say.strip()]


def topics(game: Game) -> list[Topic]:
    """What the player knows to ask the one they are talking to."""
    if not (character := partner(game)):
        return []
    known = {keyword_key(k): k.strip() for k in keywords(game, character) if words.is_topic(k) and words.knows(game, k)}
    listed = [_(words.NAME), *known.values()]
    return [Topic(word, f"{character.id}/{keyword_key(word)}" in game.state.asked) for word in listed]


def known_words(game: Game) -> list[str]:
    """The adventure's keywords that the player has come across."""
    return sorted((word for word in game.memo.keywords.values() if words.knows(game, word)), key=str.casefold)


def say(game: Game, action: Action) -> None:
    state, said = game.state, action.word
    character = required(partner(game), _("You are not talking to anybody."))
    keyword = lines.matching(said, keywords(game, character))
    if keyword or words.is_word(said, words.NAME):
        state.asked |= {f"{character.id}/{keyword_key(keyword or said)}"}
    waiting = [t for t in character.triggers if keyword and keyword_key(t.keyword) == keyword_key(keyword)]
    triggered = triggers.fire(game, waiting, "keyword", character.id)
    if words.is_word(keyword or said, words.JOIN) and not state.member(character.id):
        party.join(game, Action("join"))
    elif character.role == "guard" and lines.matching(said, [lines.password(game, character)]):
        speak(game, character, lines.positional(game, character, lines.PASSWORD))
        services.stand_aside(game, character)
    elif answer := line_for(game, character, keyword or ""):
        speak(game, character, answer)
    elif not triggered:
        _stock_answer(game, character, said)
    if words.is_word(said, words.BYE):
        end(game)


def line_for(game: Game, character: Character, keyword: str) -> str | None:
    if character.role == "teller" or not keyword.strip():
        return None
    key = keyword_key(keyword)
    answer = next((line.say for line in _answers(game, character) if keyword_key(line.keyword) == key), None)
    return (
        quests.filled(answer, *quests.wants(game, character)[:1]) if answer and character.role == "quester" else answer
    )


def _stock_answer(game: Game, character: Character, said: str) -> None:
    offers = {offer.word: offer.action for offer in services.offers(game, character) if offer.word}
    if word := lines.matching(said, [word for word, action in offers.items() if action.verb == "service"]):
        services.serve(game, Action("service", word=offers[word].word))
    elif lines.matching(said, [words.NAME, _(words.NAME)]):
        speak(game, character, _("I am {name}.").format(name=name_of(character)))
    elif words.is_word(said, words.HELLO):
        speak(game, character, _(game.any_of(GREETINGS)))
    elif character.role == "guard" and not words.is_word(said, words.BYE):
        speak(game, character, _("That will not get you past me."))
    elif not words.is_word(said, words.BYE):
        own = [line.say for line in lines.available(game, character) if words.is_word(line.keyword, words.DEFAULT)]
        speak(game, character, game.any_of([*own, *map(_, REMARKS)]))


def bye(game: Game, action: Action) -> None:
    character = required(partner(game), _("You are not talking to anybody."))
    if farewell := line_for(game, character, words.BYE):
        speak(game, character, farewell)
    elif character.role != "guard":
        game.tell("info", _("You take your leave of {name}.").format(name=name_of(character)))
    end(game)


def end(game: Game) -> None:
    """The party turns away."""
    character = partner(game)
    game.state.talking = ""
    if character and character.role == "guard":
        speak(game, character, lines.positional(game, character, lines.FAREWELL))
    elif character and character.role == "beggar" and not game.state.tipped:
        services.pick_pocket(game, character)


def check_partner(game: Game) -> None:
    """A conversation ends by itself when a trigger has sent the other away or turned them against the party."""
    character = partner(game)
    if character is None or character.role in ("monster", "off-duty-guard"):
        game.state.talking = ""
