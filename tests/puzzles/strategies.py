"""Any valid puzzle file, as plain values."""

from hypothesis import strategies as st

from dcworld.content.puzzles.tables import MONSTERS, ROOM, THINGS

AWKWARD = ("it's {0} %s", 'a "quoted" \\ word', "é漢字", "two\nlines", "# no comment")
ITEMS = ("iron key", "Bell", "é漢 {0}", "coin", "rat tail", "old map", "Writing", "100% wool")


def some(options, **sizes):
    return st.lists(st.sampled_from(options), unique=True, **sizes)


@st.composite
def puzzle_tables(draw):
    things = draw(some([*THINGS, "Odd contraption"], min_size=1, max_size=4))
    unfound, held, steps = list(draw(st.permutations(ITEMS))), [], []

    def optional(**fields):
        return {key: draw(value) for key, value in fields.items() if draw(st.booleans())}

    thing, monster, words = st.sampled_from(things), st.sampled_from(list(MONSTERS)), st.sampled_from(AWKWARD)
    for number in range(1, draw(st.integers(2, 8)) + 1):
        type = draw(
            st.sampled_from(["find", "read", "riddle", "levers", "fight", *(["use", "give"] * 2 if held else [])])
        )
        step = {"type": type, "text": f"Text of step {number}: {draw(words)}"}
        if type == "find":
            held.append(unfound.pop())
            step |= {"item": held[-1], **optional(guard=monster)}
        elif type == "read":
            step |= optional(at=thing)
        elif type == "fight":
            step |= {"monster": draw(monster), **optional(name=st.just("Old {0} Bones"))}
        elif type == "riddle":
            answers = draw(some(["yes", "no", "7", "{0}", "漢"], min_size=2))
            step |= {"at": draw(thing), "question": "Well?", "answers": answers, **optional(wrong=words)}
            step["correct"] = draw(st.integers(1, len(answers)))
        elif type == "levers":
            levers = draw(some(["red", "blue", "1", "{name}", "漢"], min_size=2))
            step |= {
                "at": draw(thing),
                "levers": levers,
                "order": draw(st.permutations(levers)),
                **optional(wrong=words),
            }
        else:
            step |= {"at": draw(thing), "item": held.pop(draw(st.integers(0, len(held) - 1)))}
        steps.append(step)
    reward = optional(gold=st.integers(0, 500), xp=st.integers(0, 300), magic=st.booleans(), text=words)
    return {
        "id": draw(st.sampled_from(["a", "-", "my-puzzle-2", "x" * 40])),
        "title": "The {title}",
        **optional(places=some(list(ROOM), min_size=1), minLevel=st.integers(1, 20), intro=words),
        "steps": steps,
        "reward": reward,
    }
