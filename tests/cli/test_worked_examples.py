"""Worked examples as a script meets them: a table file, plain sentences, listed dice and JSON out.

The engine's tests hold all sixty. These show that sentences and table files carry what those need.
"""

import io
import json
import sys

import pytest

from plainroll.cli.playing import play

RAPIER = {"items": ["duelling rapier", "leather"]}
BOW_AND_ARMOUR = {"items": ["bow", {"name": "arrows", "dots": 2}, {"name": "heavy armour", "dots": 1}]}
DOWN = {
    "hp": 0,
    "stats": {"str": 8},
    "max_stats": {"str": 9},
    "conditions": ["Injured"],
    "status": "incapacitated",
}

# id: the character, the foe, what is said, the dice, and what the character and the foe then have
MOVES = {
    "MX1": ({}, None, ["take +1 forward", "take -1 ongoing", "I roll CHA +1"], "3,4", {"xp": 0}, {}),
    "MX2": ({}, "guardsman", ["I attack the guardsman"], "2,2", {"xp": 1, "hp": 21}, {"hp": 6}),
    "MX3": ({}, "guardsman", ["I attack the guardsman"], "2,3,3,5", {"hp": 17}, {"hp": 3}),
    "MX5": ({}, "guardsman", ["I attack the guardsman", "don't press"], "4,4,2", {"hp": 21}, {"hp": 4}),
    "MX6": ({}, "ogre", ["I attack the ogre and press"], "6,5,4,3,2", {"hp": 15}, {"hp": 3}),
    "MX7": ({}, "ogre", ["I attack the ogre", "press"], "4,4,6,4", {"hp": 21}, {"status": "dead"}),
    "MX8": (RAPIER, "knight", ["I attack the knight with my rapier"], "4,4,6,3,8", {"hp": 14}, {"hp": 9}),
    "MX11": ({}, "guardsman", ["I shoot the guardsman", "weak shot"], "3,3,2,5", {"ammo": 3}, {"hp": 6}),
    "MX12": ({}, "guardsman", ["I shoot the guardsman", "danger"], "3,4,4", {"ammo": 3}, {"hp": 3}),
    "MX13": ({"ammo": 1}, "guardsman", ["I shoot the guardsman", "ammo"], "4,4,5", {"ammo": 0}, {"hp": 2}),
    "MX14": ({"ammo": 0}, "goblin", ["I shoot the goblin"], "", {"ammo": 0}, {"hp": 3}),
    "MX16": (
        {"hp": 4},
        "orc bloodwarrior",
        ["I attack the orc"],
        "3,3,1,2,4,5",
        {"status": "bargain pending"},
        {"hp": 1},
    ),
    "MX17": (
        {"hp": 3},
        None,
        ["Gail: Hero takes d10 damage, ignoring armour"],
        "9,5,5",
        {"status": "stable"},
        {},
    ),
    "MX18": (
        {"hp": 0, "status": "stable"},
        None,
        ["Gail: Hero takes d4 damage"],
        "2,3,3",
        {"status": "doomed"},
        {},
    ),
    "MX19": ({"hp": 10}, None, ["I rest for 4 hours"], "4,5,2,3", {"hp": 16}, {}),
    "MX21": ({"hp": 10}, None, ["we rest for the night"], "2,3", {"hp": 11, "xp": 1}, {}),
    "MX22": ({"hp": 10}, None, ["I rest for three hours"], "", {"hp": 10}, {}),
    "MX24": ({"xp": 8, "hp": 10}, None, ["level up con"], "", {"level": 2, "hp": 11, "max_hp": 22}, {}),
    "MX25": (
        {"level": 3, "xp": 12, "stats": {"str": 17}},
        None,
        ["I level up", "strength"],
        "",
        {"xp": 2},
        {},
    ),
    "MX28": ({}, None, ["I ride through Shadow on horseback, with ample time"], "2,3", {"xp": 0}, {}),
    "MX29": ({}, None, ["I hellride to the coast in a desperate hurry"], "4,4", {"xp": 0}, {}),
    "MX30": (
        {},
        None,
        ["I travel through Shadow as a passenger, opposed at -2, to a hard destination"],
        "4,4",
        {"xp": 1},
        {},
    ),
}
MAUSRITTER = {
    "RX3": ({}, None, ["DEX save with advantage"], "17,11", {"hp": 4}, {}),
    "RX5": ({"conditions": ["Injured"]}, None, ["I make a DEX save with advantage"], "11", {"hp": 4}, {}),
    "RX6": ({}, "rat", ["opposed DEX save against the rat"], "7,3", {"hp": 4}, {}),
    "RX11": ({}, "rat", ["I attack the rat one-pawed, impaired and enhanced"], "3", {}, {"hp": 0}),
    "RX12": (
        {},
        "rat",
        ["I attack the rat with my sword in both paws"],
        "7,8",
        {},
        {"hp": 0, "status": "up"},
    ),
    "RX13": (
        {"items": ["sword", "light armour"]},
        "rat",
        ["Gail: the rat attacks Hero"],
        "6,9",
        {"conditions": ["Injured"], "status": "incapacitated"},
        {},
    ),
    "RX14": ({}, "snake", ["I attack the snake, impaired"], "1", {}, {"hp": 12}),
    "RX15": ({}, "mouse", ["enhanced attack on the mouse"], "12", {}, {"status": "dead"}),
    "RX16": ({"hp": 2}, "spider", ["Gail: the spider bites Hero"], "4,10", {"status": "carried off"}, {}),
    "RX17": (DOWN, None, ["Gail: 5 turns pass", "Gail: a turn passes"], "", {"status": "dead"}, {}),
    "RX18": (DOWN, None, ["Gail: 5 turns pass", "Ben: I tend to Hero"], "2", {"hp": 3, "status": "up"}, {}),
    "RX19": (
        BOW_AND_ARMOUR,
        "rat",
        ["I shoot the rat", "Gail: the rat attacks Hero", "Gail: the fight is over"],
        "1,1,3,4,6",
        {
            "items": [
                {"name": "bow", "dots": 0},
                {"name": "arrows", "dots": 3},
                {"name": "heavy armour", "dots": 2},
            ]
        },
        {},
    ),
    "RX20": (
        {"items": ["magic missile"]},
        "spider",
        ["I cast magic missile at the spider, power 2"],
        "3,4,5",
        {},
        {"hp": 0},
    ),
    "RX21": (
        {"items": ["darkness"]},
        None,
        ["I cast darkness at power 3"],
        "6,6,1,2,3,4",
        {"conditions": ["Drained"]},
        {},
    ),
    "RX22": (
        {"items": [{"name": "darkness", "dots": 2}]},
        None,
        ["I cast darkness, power 2"],
        "",
        {"hp": 4},
        {},
    ),
    "RX23": (
        {"items": ["light"], "stats": {"wil": 2}},
        None,
        ["I cast light"],
        "6,5",
        {"status": "insensible"},
        {},
    ),
    "RX24": (
        {"hp": 1, "conditions": ["Frightened"]},
        None,
        ["I take a short rest"],
        "4",
        {"conditions": []},
        {},
    ),
    "RX25": (
        {"hp": 3, "conditions": ["Exhausted", "Injured"]},
        None,
        ["long rest"],
        "",
        {"conditions": ["Injured"]},
        {},
    ),
    "RX27": (
        {"hp": 0, "conditions": ["Injured", "Drained"]},
        None,
        ["we rest for a week"],
        "",
        {"conditions": []},
        {},
    ),
    "RX28": ({"xp": 1000}, None, ["level up"], "9,12,3,1,3", {"level": 2, "max_hp": 5}, {}),
}
EXAMPLES = {"moves": MOVES, "mausritter": MAUSRITTER}


@pytest.mark.parametrize(
    ("rules", "example"),
    [
        pytest.param(rules, example, id=name)
        for rules, each in EXAMPLES.items()
        for name, example in each.items()
    ],
)
async def test_a_worked_example(rules, example, tmp_path, monkeypatch, capsysbinary):
    hero, foe, said, dice, hero_has, foe_has = example
    party = [{"name": "Hero", "player": "Ann"} | hero, {"name": "Ally", "player": "Ben"}]
    table = {"rules": rules, "gm": "Gail", "party": party, "foes": [{"name": foe}] if foe else []}
    (tmp_path / "table.json").write_text(json.dumps(table))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\n".join(said).encode())))

    await play(tmp_path / "table.json", in_json=True, dice=dice)

    results = [json.loads(line) for line in capsysbinary.readouterr().out.splitlines()]
    replies, after = [result["replies"] for result in results], results[-1]["table"]
    assert all(replies), replies
    assert results[-1]["dice_used"] == len(dice.split(",") if dice else []), replies
    assert {field: after["party"][0][field] for field in hero_has} == hero_has, replies
    assert {field: after["foes"][0][field] for field in foe_has} == foe_has, replies
