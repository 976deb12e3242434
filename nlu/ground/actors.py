"""Whose deed an event is."""

from dataclasses import replace

from nlu.grammar.leads import Clause
from nlu.ground.events import TaggedEvent
from nlu.names import slots
from nlu.names.drafts import FrameDraft
from nlu.names.friends import EVERYONE
from nlu.names.line import REACH, MarkedLine, Who
from nlu.reading import PARTY


def set_actor(line: MarkedLine, draft: FrameDraft, event: TaggedEvent, clause: Clause) -> bool:
    """Whether the deed is the speaker's to declare, and now. If it is the party's, the draft says so."""
    scene, move = line.scene, line.grammar.moves[draft.move]
    if scene.is_gm and move.narrated:
        return _set_narrated_actor(line, draft, event)
    actor, named = clause.actor, False
    for words in event.roles.get("actor", ()):
        friend = line.marked(words.start, "friend")
        we = line.marked(words.start, "we")
        if we or (scene.is_gm and line.marked(words.start, "everyone")):
            actor = PARTY
        elif friend and isinstance(friend.value, Who):
            if friend.value.names[0] not in scene.mine:
                return False
            actor = None if friend.value.names == scene.mine[:1] else friend.value.names[0]
        elif line.marked(words.start, "foe"):
            return False
        elif not (line.marked(words.start, "me") or line[words.start].text in ("he", "she", "they")):
            draft.doubt = draft.doubt or "unsure"  # a nickname, or a bystander
        named = named or line[words.stop - 1].text == "them" or not (we or line.marked(words.start, "me"))
    if line.spelt(event.trigger.start - 2, event.trigger.start) in ("they all", "we all"):
        actor = PARTY  # whoever is the subject of an earlier clause
    if actor and not draft.has("actor") and "actor" not in move.ignores:
        draft.values["actor"] = actor
    # Real life is not told in the third person.
    by_name = any(
        slots.find(line, "own", at) for at in range(max(0, event.trigger.start - REACH), event.trigger.start)
    )
    draft.grounded |= by_name and not move.hostile
    by_the_gm = scene.is_gm and actor == PARTY and event.mood == "past"
    if "past" not in (event.mood, clause.mood) or scene.past_tense or named or by_name or by_the_gm:
        return True
    draft.doubt = draft.doubt or "unsure"  # "sold my rope" is as likely to be news as a memory
    return move.narrated and (draft.sure or draft.grounded)


def _set_narrated_actor(line: MarkedLine, draft: FrameDraft, event: TaggedEvent) -> bool:
    """The GM says that a character does it. If someone else does, it is only story."""
    spans = event.roles.get("actor", [])
    found = [
        each for words in spans for kind in ("ally", "him") for each in slots.find(line, kind, words.start)
    ]
    who = found[0].value if found else None
    if isinstance(who, Who) and who.names:
        draft.who["actor"] = who
    elif not spans and not draft.targets:
        draft.who["actor"] = replace(EVERYONE, vague=True)
    return draft.has("actor") or bool(draft.targets)
