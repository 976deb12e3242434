"""Seeded random evenings: any command with any arguments, any sentence and any button."""

import random

import pytest

from engine.kernel.dice.faces import KeyedFaces
from engine.kernel.registry import rule_set_names
from plainroll import language
from plainroll.requests.lookup import FORMS
from plainroll.words import words
from tests.nlu import labelled
from tests.rigs.host import Host

STEPS = 400
ARGUMENTS = [
    *[
        "",
        "",
        "",
        "0",
        "1",
        "2",
        "-1",
        "99999999999999",
        "²",
        "d6",
        "1000d1000",
        "2d6+dex",
        "str",
        "hp 0",
        "on",
        "off",
    ],
    *[
        "Ann",
        "Ben",
        "rat",
        "the rats",
        "party",
        "everyone",
        "sword",
        "fireball",
        "me",
        "text",
        "delete 1",
        "move X",
    ],
    *["<b>{x}**", "\n\n", "x" * 300, "🐭", "\u202e", "a means attack", "hide foes on", "moves", "mausritter"],
]


@pytest.mark.parametrize("rules", rule_set_names())
async def test_nothing_that_anyone_says_or_presses_raises(store, rules):
    chance = random.Random(rules)
    host = Host(store, keyed=True)
    host.services.faces = lambda _secret: KeyedFaces(b"seed")
    group, private = host.group(), host.private()
    commands = sorted({*FORMS, *language.grammar(rules).commands} - {"forget", "sheet"})
    sentences = [
        case.text for path in sorted(labelled.FOLDER.glob("*.yaml")) for case in labelled.cases(path)
    ]
    await group.say("Ann", f"/new {rules}")
    for _ in range(STEPS):
        who = chance.choice(["Ann", "Ben", "<b>Cam"])
        chat = private if who == "Ann" and chance.random() < 0.2 else group
        prompts = [message for message in chat.posts[-3:] if message.labels]
        if prompts and chance.random() < 0.5:
            line = chance.choice(prompts[-1].labels)
            said = await chat.press(who, prompts[-1], line)
        else:
            command = f"/{chance.choice(commands)} {' '.join(chance.sample(ARGUMENTS, chance.randint(1, 2)))}"
            line = command if chance.random() < 0.6 else chance.choice(sentences)
            reply_to = chance.choice(chat.posts[-5:]).id if chat.posts and chance.random() < 0.2 else None
            said = await chat.say(who, line, reply_to=reply_to)
        assert words("sorry") not in said, line
        tables = host.services.tables
        cached, stored = await tables.read(group.id, version=0), await tables.read(group.id)
        assert cached.model_dump_json() == stored.model_dump_json(), f"not all saved: {line}"
