"""Finding what is wrong or unfinished in an adventure, without playing it."""

from dcformats import Adventure
from dcworld.analysis.checks import doors, goods, references, story, talk, ways
from dcworld.analysis.checks.census import Census, Report
from dcworld.analysis.problems import Problem


def check(adventure: Adventure, *, intended: bool = False, report: Report = lambda done, total: None) -> list[Problem]:
    """Errors first, then by world. Warnings that the author has marked are left out, unless `intended`."""
    census = Census(adventure, report)
    found = dict.fromkeys(
        problem for subject in (doors, references, goods, talk, story, ways) for problem in subject.problems(census)
    )
    marked = set() if intended else set(adventure.settings.intended)
    problems = [problem for problem in found if not problem.is_among(marked)]
    return sorted(problems, key=_order)


def _order(problem: Problem) -> tuple[str, int]:
    return problem.severity, -1 if problem.place.world is None else problem.place.world
