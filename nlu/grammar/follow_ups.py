"""Lines that lean on an earlier move: "again", "me too", "no, the other one"."""

from dataclasses import replace

from nlu.grammar.matching import Matching, TemplateMatch
from nlu.names import slots
from nlu.names.drafts import FrameDraft
from nlu.names.line import MarkedLine, Who
from nlu.reading import PARTY, Frame, Reading
from nlu.text.tokens import PUNCTUATION

LONGEST_FOLLOW_UP = 16


def follow_up(line: MarkedLine) -> Reading | None:
    scene = line.scene
    if (
        not (scene.my_last or scene.table_last)
        or len(line) > LONGEST_FOLLOW_UP
        or line[len(line) - 1].text == "?"
    ):
        return None
    matching, at = Matching(line, dict.fromkeys(line.grammar.follow_ups, range(len(line)))), 0
    while at < len(line):
        for match in matching.at("says", at):
            if line[at - 1].text != "oh" and (reading := _reading(line, match)):
                return reading
        padding = line.marked(at, "filler", "trailer", "intent", "me") or next(
            iter(slots.find(line, "own", at)), None
        )
        if padding is None and line[at].text not in PUNCTUATION:
            break
        at = padding.end if padding else at + 1
    return None


def _reading(line: MarkedLine, match: TemplateMatch) -> Reading | None:
    scene, kind = line.scene, match.pattern.move
    if kind == "extend":
        return _extended(line, match)
    own_again = scene.my_last or (None if scene.memory.talk_since_move else scene.table_last)
    if kind == "echo":  # after talk, "me too" is about the talk
        kind = (
            ""
            if scene.memory.talk_since_move
            else "repeat"
            if scene.table_last in (None, scene.my_last)
            else "copy"
        )
    elif kind == "copy" and scene.my_last == scene.table_last:
        kind = "repeat"
    last = {"repeat": own_again, "copy": scene.table_last, "correct": scene.my_last}.get(kind)
    move = line.grammar.moves.get(last.move) if last else None
    if last is None or move is None or (kind != "correct" and not move.repeatable):
        return None
    if kind == "copy" or last is not scene.my_last:  # another's weapon and bonuses are not the speaker's
        a_cost = (last.amount or 0) < 0  # anyone may pay as well, but may not share in the GM's gift
        if last.actor == PARTY or (move.speaker != "anyone" and last.targets and not a_cost):
            return None
        last = replace(last, targets=()) if a_cost else last
        last = replace(last, actor=None, item=None if move.hostile else last.item, bonus=0, tags=())
    draft = FrameDraft(last.move, used=set(range(match.end)))
    draft.gather_tags(line, move, match.end, len(line))
    stop = next((at for at in range(match.end + 1, len(line)) if line[at].text == "not"), len(line))
    draft.gather(line, (*move.takes, *move.amends), match.end, stop)
    if kind != "correct":  # a remark may follow: "and again, with feeling"
        pause = next((at for at in range(match.end, stop) if line[at].text in PUNCTUATION), stop)
        remark = match.pattern.move == "copy" or line[pause + 1].text in ("with", "but")
        stop = (
            pause
            if remark and line.first(pause, stop, "negation", "condition", "retraction") is None
            else stop
        )
    if not _is_all_used(line, draft, stop):
        return None
    return _corrected(line, last, draft) if kind == "correct" else _repeated(line, last, draft)


def _repeated(line: MarkedLine, last: Frame, draft: FrameDraft) -> Reading:
    frames = tuple(_amended(line, last, draft, change) for change in draft.alternatives())
    why, targets = f"“{line.typed(0, len(line))}” repeats the last move.", draft.who.get("targets")
    at_a_friend = line.grammar.moves[last.move].hostile and targets and targets.friendly
    if len(frames) > 1 or at_a_friend:
        return Reading("ask", frames, why, "target" if len(frames) > 1 else "ally")
    return Reading("act", frames, why)


def _corrected(line: MarkedLine, last: Frame, draft: FrameDraft) -> Reading | None:
    scene, reading = line.scene, _repeated(line, last, draft)
    about_the_talk = draft.has("amount") and scene.memory.talk_since_move and not scene.is_gm
    known = {PARTY, *(figure.name for figure in (*scene.foes, *scene.party))}
    dedicates = "was for" in line.spelt(0, len(line)) and not known.issuperset(draft.targets)  # "my dog"
    if reading.frames == (last,) or about_the_talk or dedicates:
        return None
    return replace(reading, why=f"“{line.typed(0, len(line))}” corrects your last move.", corrects=True)


def _extended(line: MarkedLine, match: TemplateMatch) -> Reading | None:
    """As in "Dax too", straight after the GM has dealt something. After a blow, a foe is who strikes."""
    scene, last = line.scene, line.scene.my_last
    moves, latest = line.grammar.moves, scene.table_last
    move = moves.get(last.move) if last else None
    answered = last and latest and latest.move in moves and moves[latest.move].from_the_gm == last.move
    just_ruled = scene.is_gm and (last == latest or answered)
    if not (just_ruled and last and move and (move.to_addressee or move.blow)):
        return None
    draft = FrameDraft(last.move, used=set(range(match.end)))
    for fill in match.fills:
        if isinstance(who := fill.found.value, Who):
            if who.vague and scene.memory.last_speaker:  # "you too", to whoever has just spoken
                who = Who((scene.memory.last_speaker,), friendly=True)
            strikes = move.blow and last.actor and not who.friendly
            draft.put("actor" if strikes else "targets", fill.start, fill.found._replace(value=who))
    only_foes = not move.to_addressee  # a character does not leave or die by an "and"
    unclear = any(who.vague or not who.names or (who.friendly and only_foes) for who in draft.who.values())
    stale = scene.memory.talk_since_move and scene.memory.last_speaker is None  # it is about the story
    if unclear or stale or not draft.who or not _is_all_used(line, draft, len(line)):
        return None
    frames = tuple(
        replace(each, targets=each.targets or last.targets)
        if each.actor
        else replace(last, targets=each.targets)
        for each in draft.alternatives()
    )
    why = f"“{line.typed(0, len(line))}” repeats the last move with someone else."
    about_the_talk = scene.memory.talk_since_move and not draft.has("actor")
    calls_a_turn = line[match.start].text in ("and", "then")  # as "then Odo" may
    if len(frames) > 1 or about_the_talk or calls_a_turn:
        return Reading("ask", frames, why, "target" if len(frames) > 1 else "unsure")
    return Reading("act", frames, why)


def _is_all_used(line: MarkedLine, draft: FrameDraft, stop: int) -> bool:
    at = 0
    while at < stop:
        padding = line.marked(at, "trailer", "amending")
        if not (padding or at in draft.used or line[at].text in PUNCTUATION):
            return False
        at = padding.end if padding else at + 1
    return True


def _amended(line: MarkedLine, last: Frame, draft: FrameDraft, change: Frame) -> Frame:
    move = line.grammar.moves[last.move]
    other = move.becomes.get(draft.item.kind) if draft.item else None
    if draft.item and draft.item.kind == "melee":
        other = next(
            (name for name, m in line.grammar.moves.items() if m.becomes.get("ranged") == last.move), None
        )
    stated = {name: getattr(change, name) for name in (*draft.values, *filter(draft.has, draft.who))}
    tags = change.tags or last.tags
    return replace(last, **stated, tags=tags, move=other if other in line.grammar.moves else last.move)
