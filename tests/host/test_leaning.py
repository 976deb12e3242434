"""A line that leans on the one before is finished from it, and offered where that is a guess."""

import pytest


def hp(t):
    return {each.name: each.hp for each in t.game.creatures}


async def hurt_by(t, *lines):
    """Who lost how much by the last of these lines, once its first option is picked if it is asked."""
    await t.say(*lines[:-1])
    before = hp(t)
    if "1. " in await t.say(lines[-1]) and hp(t) == before:
        await t.say(lines[-1].partition(":")[0] + ": 1")
    return {name: before[name] - now for name, now in hp(t).items() if now != before[name]}


@pytest.mark.parametrize(
    ("talk", "hurt"),
    [
        (["and then Odo"], {"Odo": 2}),
        (["Odo was holding the other end, so the same for him"], {"Odo": 2}),
        (["so do the others"], {"Hazel": 2, "Odo": 2}),
        (["Odo is too small to be hit"], {}),
        (["Odo would too if he were there"], {}),
    ],
)
async def test_the_gm_extends_a_ruling(evening, talk, hurt):
    t = await evening("mausritter")
    assert await hurt_by(t, "Gail: Pip takes 2 damage", *(f"Gail: {line}" for line in talk)) == hurt


@pytest.mark.parametrize(
    ("scraps", "hurt"),
    [
        (["the damage is", "Pip 1, Odo 4"], {"Pip": 1, "Odo": 4}),
        (["the shelf tips", "right on to the snake", "4 damage"], {"snake": 4}),
        (["boiling tea all over the snake", "he takes 4"], {"snake": 4}),
        (["the snake coils round Pip", "he takes 4"], {"Pip": 4}),
        (["Pip and Odo are under the shelf", "3 damage each"], {"Pip": 3, "Odo": 3}),
    ],
)
async def test_the_gm_sends_one_event_in_scraps(evening, scraps, hurt):
    t = await evening("mausritter", "snake")
    assert await hurt_by(t, *(f"Gail: {line}" for line in scraps)) == hurt


@pytest.mark.parametrize(("between", "offered"), [((), True), (("Ben: what a day",), False)])
async def test_scraps_are_joined_only_if_no_one_speaks_between_them(evening, between, offered):
    t = await evening("mausritter")
    await t.say("Gail: Odo gets", *between)
    assert ("the whistle" in await t.say("Gail: a tent and a whistle")) == offered


@pytest.mark.parametrize(
    ("line", "hurt"),
    [("and one more, for my aunt", {"snake"}), ("another coffee first", set()), ("not another", set())],
)
async def test_a_player_strikes_once_more(evening, line, hurt):
    t = await evening("mausritter", "snake", "crow")
    assert set(await hurt_by(t, "Ann: I stab the snake", "Gail: it hisses", f"Ann: {line}")) == hurt


async def test_one_more_foe_of_the_kind_that_has_just_come(evening):
    t = await evening("moves")
    await t.say("Gail: a wolf appears", "Ann: only one, good", "Gail: oh, and a second one", "Gail: yes")
    assert [foe.kind for foe in t.game.foes] == ["wolf", "wolf"]


async def test_one_foe_that_goes_for_everyone_must_pick_someone(evening):
    t = await evening("mausritter", "snake")
    before = hp(t)
    assert "whom?" in await t.say("Gail: the snake attacks you all") and hp(t) == before


async def test_a_dedication_does_not_turn_a_blow_on_a_stranger(evening):
    t = await evening("moves", "ogre")
    await t.say("Ann: I attack the ogre", "Ann: that was for my dog")
    assert [foe.name for foe in t.game.foes] == ["ogre"]


@pytest.mark.parametrize(
    ("line", "foes"),
    [
        ("an ogre appears, 25 hp, armour 2", [("ogre", 25)]),
        ("two bats appear, 2 hp each, and two imps appear, 5 hp each", [("bat", 2)] * 2 + [("imp", 5)] * 2),
        ("an ogre appears, worth 30 xp", [("ogre", 10)]),
    ],
)
async def test_each_arrival_has_its_own_numbers(evening, line, foes):
    t = await evening("moves")
    await t.say(f"Gail: {line}")
    assert [(foe.kind, foe.hp) for foe in t.game.foes] == foes


async def test_a_score_that_was_just_spoken_of_is_asked_about_and_put_right(evening):
    t = await evening("mausritter")
    await t.say("Ann: how many pips do I have")
    assert "Hazel has 50 pips" in await t.say("Ben: and mine?")
    await t.say("Ben: it should be 64", "Ben: yes")
    assert t["Hazel"].pips == 64
    assert await t.say("Cam: what time is the film") + await t.say("Ben: it should be 8") == ""


async def test_the_gm_begins_a_round_before_any_blow(evening):
    assert "Round 2" in await (await evening("mausritter", "snake")).say("Gail: next round")


@pytest.mark.parametrize("pick", ["2", "ghoul 2"])
async def test_a_correction_that_needs_a_question_still_replaces_the_move(evening, pick):
    t = await evening("moves", "ogre", "ghoul 1", "ghoul 2")
    await t.say("Ann: I attack the ogre", "Ann: no, the ghoul")
    assert "In place of" in await t.say(f"Ann: {pick}") and not t["ogre"].wounded


async def test_each_means_everyone_again_once_the_story_has_gone_on(evening):
    t = await evening("mausritter")
    story = "Gail: The ceiling of the whole gallery groans, sags and comes down in a cloud of plaster."
    assert len(await hurt_by(t, "Gail: Pip and Odo go first", story, "Gail: 3 damage each")) == 3
