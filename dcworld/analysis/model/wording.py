"""Variables and tests in the words of a report."""

from math import inf

from dcworld.analysis.model.logic import Test, Variable
from dcworld.analysis.model.model import Model
from dcworld.engine.describe import money, name_of, the, world_name


def describe_variable(model: Model, variable: Variable) -> str:
    survey = model.survey
    match variable:
        case ("flag", name):
            return f'the counter "{name}"'
        case ("item" | "owned" | "charges", id) | ("lying" | "chest-lock", _, _, id):
            return the(survey.items[id][0]) if survey.items.get(id) else f'the object "{id}", which does not exist'
        case ("key" | "wear", code):
            names = {the(key) for key in survey.of_type("key") if key.code == code}
            return names.pop() if len(names) == 1 else f"a key of code {code}"
        case ("member", id) | ("who", _, _, id, _):
            return name_of(survey.people[id][0].character) if survey.people.get(id) else f'"{id}", who does not exist'
        case ("gear", kind):
            return "a rope" if kind == "rope" else "hooks"
    return {"level": "experience", "lift": "strength"}.get(variable[0], str(variable[0]))


def describe_need(model: Model, test: Test) -> str:
    """What a player lacks while a test fails."""
    what, variable = describe_variable(model, test.variable), test.variable
    match variable:
        case ("flag", name) if test.low == test.high == 0:
            return f'the flag "{name}" to be {"set" if test.negated else "clear"}'
        case ("flag", _):
            bound = f"at most {test.high}" if test.low == -inf else f"{'at least ' * (test.high == inf)}{test.low}"
            return f"{what} {'not ' * test.negated}to be {bound}"
        case ("gold",):
            return f"{'less than ' * test.negated}{money(int(test.low))}"
        case ("level",):
            return f"{'a level below' if test.negated else 'level'} {test.low}"
        case ("lift",):
            return f"the strength to lift {test.low} lb"
        case ("heard", word):
            return f'to have been told the word "{word}"'
        case ("result", game):
            wanted = next(iter(test.among or ()))
            if wanted is None:
                return f"the {game} game {'' if test.negated else 'not '}to have been played"
            return f'the {game} game {"not " * test.negated}to end as "{wanted}"'
        case ("lock", world, number):
            return f"door {number} of {world_name(model.survey.scenes[world].world)} to be unlocked"
        case ("block", _, (x, y)):
            return f"the square {x},{y} to be opened"
        case ("member", _):
            return f"{what} {'out of' if test.negated else 'in'} the party"
        case ("who", *_):
            return f"{what} out of the way" if test.negated else f"{what} to be there"
        case ("party",):
            return "room in the party"
        case ("lying", *_):
            return f"{what} to lie there"
    return f"to be rid of {what}" if test.negated else what
