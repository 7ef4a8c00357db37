"""A puzzle's steps as conditions and effects.

Each step sets a `met` flag of its own, and waits for those of all earlier steps. The `done` flags say how far the
steps have come in order, and choose only texts. No flag is ever cleared, which keeps proofs quick.
"""

from collections.abc import Iterable, Iterator
from copy import replace

from dcformats import Condition, Effect, Option, Puzzle, Step, Trigger
from dcformats.story import When
from dcworld.content.language import _, shown_name, spelling_key
from dcworld.content.puzzles.rules import solved_flag, spot_keys
from dcworld.content.puzzles.tables import THINGS, WRONG_ANSWER_HARM, WRONG_LEVER_HARM
from dcworld.terrain.areas import Square

EARLY = ("find", "read", "fight")
"""The types of step that can be met before their turn, and are then done when it comes."""
type Conditions = tuple[Condition, ...]


def thing_name(name: str) -> str:
    key = spelling_key(name)
    return _(THINGS[key][0]) if key in THINGS else capitalized(shown_name(name))


def capitalized(name: str) -> str:
    first = name[:1].upper()
    return first + name[1:] if len(first) == 1 else name


class Story:
    """The triggers of one puzzle in one world. `key` makes its ids and flags unlike any other's."""

    def __init__(self, puzzle: Puzzle, key: str, reward: list[Effect]) -> None:
        self.puzzle, self.steps, self.key, self.reward = puzzle, puzzle.steps, key, reward

    def id(self, *parts: object) -> str:
        return "-".join(map(str, (self.key, *parts)))

    def solved(self) -> Conditions:
        return self._done(len(self.steps) - 1)

    def opening(self) -> Trigger:
        title, intro = self.puzzle.title, self.puzzle.intro
        entry = Effect(do="journal", topic=title, text=intro)
        return Trigger(id=self.id("intro"), when="enter", then=(*_say(intro), entry, *self._prompt(0)))

    def meeting(self, position: int, when: When, at: Square = (0, 0)) -> Trigger:
        """Finding, reading or beating what a step asks for, on its turn or before."""
        step, met = self.steps[position], self._met(position)
        effects = [_set(met), *_only_if(self._all_met(position - 1), self._finish(position))]
        if step.type == "read":
            effects = [*_say(step.text), Effect(do="journal", topic=self.puzzle.title, text=step.text), *effects]
        again = _say(step.text) if when == "look" else ()
        return Trigger(
            id=self.id(position + 1, when, *at),
            when=when,
            at=at,
            once=not again,
            only_if=_not(met),
            then=(*effects, *self._follow(position)),
            otherwise=again,
        )

    def using_item(self, position: int) -> Trigger:
        """What the item that a use or give step asks for does when the player uses it."""
        before, step = self._done(position - 1), self.steps[position]
        thing = self.id(spot_keys(self.puzzle).index(spelling_key(step.thing)) + 1)
        early, elsewhere = _only_if(_not(before), _too_early()), _("This is not the place for it.")
        return Trigger(
            id=self.id(position + 1, "item"),
            when="use",
            once=False,
            only_if=(*self._turn(position), self._holding(step), Condition(test="near", item=thing)),
            then=tuple(self._carry_out(position)),
            otherwise=(*early, *_only_if(before, _say(elsewhere))),
        )

    def using_thing(self, id: str, positions: list[int], speech: list[str]) -> Iterator[Trigger]:
        """What a thing does when it is used, where these steps wait for their turn. Meanwhile it says its `speech`."""
        waiting = [effect for text in speech for effect in _say(text)]
        idle: list[Effect] = []
        since: Conditions = ()
        for position in positions:
            step = self.steps[position]
            if position:
                idle += _only_if((*since, *_not(self._done(position - 1))), waiting or _too_early())
            if step.item:
                missing = _say(_("You need the {item} here.").format(item=step.item))
                idle += _only_if((*self._turn(position), *_not((self._holding(step),))), missing)
            since = self._done(position)
        idle += _only_if(since, _say(_("There is nothing more to do here.")) if positions else waiting)
        # Each trigger sees what the one before it did. In this order, one use does one step.
        yield Trigger(id=f"{id}-idle", when="use", once=False, then=tuple(idle))
        for position in reversed(positions):
            step = self.steps[position]
            needs = (*self._turn(position), *([self._holding(step)] if step.item else []))
            effects = tuple(self._carry_out(position))
            yield Trigger(id=self.id(position + 1, "use"), when="use", once=False, only_if=needs, then=effects)

    def find_of(self, step: Step) -> int:
        """The position of the step that finds this step's item."""
        return [spelling_key(other.item) if other.type == "find" else None for other in self.steps].index(
            spelling_key(step.item)
        )

    def _carry_out(self, position: int) -> list[Effect]:
        step, success = (
            self.steps[position],
            (_set(self._met(position)), *self._finish(position), *self._follow(position)),
        )
        if step.type == "riddle":
            wrong = _penalty(step.wrong or _("That is not the answer."), WRONG_ANSWER_HARM)
            answers = enumerate(step.answers, 1)
            options = [Option(text=text, then=success if number == step.correct else wrong) for number, text in answers]
            return [Effect(do="ask", text=step.question, options=(*options, Option(text=_("Not yet"))))]
        if step.type == "levers":
            return [_lever_question(step, 0, success)]
        return [Effect(do="take-item", item=self._holding(step).item), *success]

    def _finish(self, position: int) -> list[Effect]:
        step = self.steps[position]
        return [*(() if step.type == "read" else _say(step.text)), _set(self._done(position))]

    def _follow(self, position: int) -> Iterator[Effect]:
        """What may come of a step being done: later ones that were met early, and the reward.

        This step was not met until now, so none of this can have happened already.
        """
        for later in range(position + 1, len(self.steps)):
            if self.steps[later].type not in EARLY:
                yield from _only_if(self._all_met(later - 1), self._prompt(later))
                return
            yield from _only_if(self._all_met(later), self._finish(later))
        news = _say(_("Puzzle solved: {title}.").format(title=self.puzzle.title))
        tick = Effect(do="journal", topic=self.puzzle.title, done=True)
        ending = [*news, tick, Effect(do="set", flag=solved_flag(self.puzzle.id)), *self.reward]
        yield from _only_if(self._all_met(len(self.steps) - 1), ending)

    def _prompt(self, position: int) -> tuple[Effect, ...]:
        step = self.steps[position]
        if step.type == "riddle":
            return _say(_("{thing}: a question waits for you there.").format(thing=thing_name(step.thing)))
        if step.type == "levers":
            return _say(_("{thing}: the levers there will move now.").format(thing=thing_name(step.thing)))
        return ()

    def _met(self, position: int) -> Conditions:
        return (Condition(flag=self.id("met", position + 1)),)

    def _all_met(self, last: int) -> Conditions:
        return tuple(condition for position in range(last + 1) for condition in self._met(position))

    def _done(self, position: int) -> Conditions:
        """Before the first step, nothing is asked."""
        return (Condition(flag=self.id("done", position + 1)),) if position >= 0 else ()

    def _turn(self, position: int) -> Conditions:
        return (*self._all_met(position - 1), *_not(self._met(position)))

    def _holding(self, step: Step) -> Condition:
        return Condition(test="item", item=self.id(self.find_of(step) + 1))


def _lever_question(step: Step, pulled: int, success: tuple[Effect, ...]) -> Effect:
    """Each right pull asks the next question, so that walking away or a wrong pull leaves nothing to reset."""
    right = success if pulled + 1 == len(step.order) else (_lever_question(step, pulled + 1, success),)
    wrong = _penalty(step.wrong or _("Wrong! The levers all spring back."), WRONG_LEVER_HARM)
    options = [
        Option(
            text=_("Pull the {name} lever").format(name=name),
            then=right if spelling_key(name) == spelling_key(step.order[pulled]) else wrong,
        )
        for name in step.levers
    ]
    question = _("Which lever do you pull first?")
    if pulled:
        question = _("The {name} lever stays down. Which is next?").format(name=step.order[pulled - 1])
    return Effect(do="ask", text=question, options=(*options, Option(text=_("Leave them"))))


def _penalty(text: str, harm: int) -> tuple[Effect, ...]:
    return (*_say(text), Effect(do="hurt", amount=harm))


def _too_early() -> tuple[Effect, ...]:
    return _say(_("Nothing happens... yet."))


def _say(text: str) -> tuple[Effect, ...]:
    return (Effect(do="say", text=text),) if text else ()


def _set(flag: Conditions) -> Effect:
    return Effect(do="set", flag=flag[0].flag)


def _not(single: Conditions) -> Conditions:
    return (replace(single[0], negate=True),)


def _only_if(conditions: Conditions, effects: Iterable[Effect]) -> list[Effect]:
    return [replace(effect, only_if=conditions) for effect in effects]
