"""The whole path as new users take it, with real dice."""


async def shoot_until_there_is_a_cost(group, ann):
    for attempt in range(60):
        group.say(ann, f"I shoot goblin {attempt + 1}" if attempt else "I shoot the goblin")
        result = await group.wait_for("Ann shoots")
        if result.buttons and "Weak shot" in result.text:
            return result
        group.say(ann, "/clear")
    raise AssertionError("sixty shots, and none came to 7-9")


async def test_a_game_of_moves_across_both_apps_and_a_restart(world):
    group, room = await world.bridged("moves")

    prompt = await shoot_until_there_is_a_cost(group, world.ann)
    assert "3 HP, armour 1, d6" in "".join(post.text for post in group.posts)
    await room.wait_for("Weak shot")
    group.press(world.ann, prompt, "3 Spend ammo (3)")
    await group.wait_for("Ammo 2")
    await room.wait_for("Ammo 2")

    await room.say(world.ben, "shoot, forgot my charger")
    assert (await group.wait_for("forgot my charger")).text == "💬 Ben: shoot, forgot my charger"

    await room.say(world.ben, "I'm Isolde")
    await group.wait_for("Isolde joins")
    group.say(world.ann, "set my hp to 5")
    await room.wait_for("→ 5")
    await room.say(world.ben, "we rest for the night")
    await group.wait_for("The party rests for 8 hours")
    await room.say(world.ben, "undo")
    assert "Ann 5/21 HP" in (await group.wait_for("Undone")).text

    await world.bot.kill()
    group.say(world.ann, "/roll 1d6 while down")
    await room.say(world.ben, "!roll 1d8 meanwhile")
    await world.bot.start()
    for label in ("while down", "meanwhile"):
        await room.wait_for(label)
    group.say(world.ann, "/party")
    assert "5/21 HP" in (await group.wait_for("▱")).text
    assert sum(post.body.count("while down") + post.body.count("meanwhile") for post in room.posts) == 2

    assert await world.bot.stop() == 0
    assert world.telegram.token not in world.bot.log
    assert "charger" not in world.bot.log


async def test_a_game_of_mausritter_in_an_encrypted_room(world):
    group, room = await world.bridged("mausritter", encrypted=True)

    await room.say(world.ben, "I stab the rat")
    assert "Ben attacks the rat" in (await group.wait_for("attacks")).text
    group.say(world.ann, "I make a STR save")
    await room.wait_for("Ann · STR save")
    group.say(world.ann, "the fight is over")
    for length in ("short", "long", "full"):
        group.say(world.ann, f"we take a {length} rest")
        await room.wait_for(f"The party takes a {length} rest")
