"""Each group's doubts, as doubts about the difference of their means."""

from dataclasses import replace

from gaussian_course.lab.engine.answers import Answer, Difference
from gaussian_course.lab.engine.cases import Doubt, Groups


def inherit_doubts(groups: Groups) -> None:
    """Give the comparison one doubt for each code that either group has."""
    cases = groups.named.values()
    for code in dict.fromkeys(code for case in cases for code in case.doubts):
        found = {n: c.doubts[code] for n, c in groups.named.items() if code in c.doubts}
        groups.doubts[code] = _merged(groups, found)
    if any(case.leader is not case.plain for case in cases):
        groups.leader = replace(groups.plain, groups=[case.leader for case in cases])


def _merged(groups: Groups, found: dict[str, Doubt[Answer]]) -> Doubt[Difference]:
    # If one group's second answer leads and the other's does not, tell of the first.
    leading = {name: d for name, d in found.items() if d.leads and d.second}
    told = leading or found
    seconds = {name: doubt.second for name, doubt in told.items() if doubt.second}
    answers = [seconds.get(name, case.leader) for name, case in groups.named.items()]
    # A slope that is only offered beside a group's mean leaves that mean as it was.
    differs = any(
        second.fit is not groups.named[name].leader.fit or leading
        for name, second in seconds.items()
    )

    def phrase(field: str) -> str:
        texts = _by_group({name: getattr(d, field) for name, d in told.items()})
        return " and ".join(f"{text} in {name}" for name, text in texts.items() if text)

    warnings = _by_group({name: doubt.warning for name, doubt in found.items()})
    first = next(iter(told.values()))
    return Doubt(
        " ".join(f"In {name}: {text}" for name, text in warnings.items()),
        caveat=phrase("caveat"),
        second=replace(groups.plain, groups=answers) if differs else None,
        heading=first.heading,
        condition=phrase("condition"),
        leads=bool(leading),
        because=phrase("because"),
        otherwise=first.otherwise,
    )


def _by_group(texts: dict[str, str]) -> dict[str, str]:
    """Say only once what holds of both."""
    first, *others = texts.values()
    return {"both groups": first} if others == [first] else texts
