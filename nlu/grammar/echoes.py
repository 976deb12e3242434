"""Lines that lean on the last move too loosely for a template: "he is behind her, so Dax too"."""

from dataclasses import replace

from nlu.grammar.follow_ups import LONGEST_FOLLOW_UP
from nlu.names import narrowing, slots
from nlu.names.foes import is_content
from nlu.names.line import MarkedLine, Who
from nlu.reading import PARTY, Frame, Reading


def echo(line: MarkedLine) -> Reading | None:
    """It is only ever offered."""
    scene, last = line.scene, line.scene.my_last
    unsaid = line.first(0, len(line), "condition", "elsewhen", "unreal") is not None or "?" in line.signs
    if len(line) > LONGEST_FOLLOW_UP or unsaid or scene.wary:
        return None
    if last is None or last.move not in line.grammar.moves:
        return None
    frames = _of_the_gm(line, last) if scene.is_gm else _another_blow(line, last)
    why = f"“{line.typed(0, len(line))}” may repeat your last move."
    return Reading("ask", frames, why, "target" if len(frames) > 1 else "unsure") if frames else None


def _of_the_gm(line: MarkedLine, last: Frame) -> tuple[Frame, ...]:
    move, latest = line.grammar.moves[last.move], line.scene.table_last
    answer = line.grammar.moves.get(latest.move) if latest else None
    stale = line.scene.memory.talk_since_move and line.scene.memory.last_speaker is None  # story has followed
    if stale or (last != latest and not (answer and answer.from_the_gm == last.move)):
        return ()
    if last.move == "appear":
        return (replace(last, amount=1, targets=()),) if _says_once_more(line) else ()
    at = line.first(0, len(line), "likewise")
    if at is None or not (move.to_addressee or move.blow) or _goes_on(line, at, "likewise"):
        return ()
    party = [each.name for each in line.scene.party if not each.down]
    of_the_party = not last.targets or not {PARTY, *party}.isdisjoint(last.targets)
    side = party if of_the_party else [foe.figure.name for foe in narrowing.standing(line)]
    rest = tuple(name for name in side if name not in last.targets)
    said = _named(line, "friend" if of_the_party else "standing")
    if named := tuple(name for name in said if name in rest):
        return (replace(last, targets=named),)
    if "#the_rest" in line.signs or "#the_other" in line.signs:
        return (replace(last, targets=rest),) if rest else ()
    pointed_at = not line.signs.keys().isdisjoint(("he", "she", "him", "her", "his", "you"))
    return tuple(replace(last, targets=(name,)) for name in rest) if pointed_at else ()


def _another_blow(line: MarkedLine, last: Frame) -> tuple[Frame, ...]:
    memory, here = line.scene.memory, [foe.figure.name for foe in narrowing.standing(line)]
    in_turn = not memory.talk_since_move or memory.last_speaker is None
    if not (in_turn and last.targets and _says_once_more(line) and "#negation" not in line.signs):
        return ()
    names = _named(line, "standing") or [name for name in last.targets if name in here]
    return tuple(replace(last, targets=(name,)) for name in names) if set(last.targets) & set(here) else ()


def _says_once_more(line: MarkedLine) -> bool:
    at = line.first(0, len(line), "once_more")
    return at is not None and not _goes_on(line, at, "once_more")


def _goes_on(line: MarkedLine, at: int, kind: str) -> bool:
    """As in "another beer" and "too heavy"."""
    end = line.marks[at][kind].end
    return is_content(line, end) and not line.marked(end, "friend", "foe")


def _named(line: MarkedLine, kind: str) -> list[str]:
    found = (each.value for at in range(len(line)) for each in slots.find(line, kind, at))
    return list(dict.fromkeys(name for who in found if isinstance(who, Who) for name in who.names))
