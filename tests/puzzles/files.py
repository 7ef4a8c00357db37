"""Puzzle files for tests."""

import json

RIDDLE = {"type": "riddle", "at": "well", "question": "Deep?", "answers": ["Yes", "No"], "correct": 1}
LEVERS = {"type": "levers", "at": "wheel", "levers": ["red", "blue"], "order": ["blue", "red"], "text": "Clunk."}
FIND = {"type": "find", "item": "coin", "text": "A coin."}
USE = {"type": "use", "item": "coin", "at": "well", "text": "Splash."}
READ = {"type": "read", "text": "Words."}
FIGHT = {"type": "fight", "monster": "rat", "text": "Squeak."}


def puzzle(*steps, **fields):
    return {"id": "wish", "title": "A Wish", "steps": list(steps or (FIND, USE)), **fields}


def mini(*puzzles, **fields):
    listed = list(puzzles or ("drowned-bell", "miners-ghost"))
    return {"id": "errands", "title": "Errands", "story": "There is work to do.", "puzzles": listed, **fields}


def write(folder, table, name=None):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / (name or f"{table['id']}.json")
    path.write_text(json.dumps(table, indent=1), encoding="utf-8")
    return path
