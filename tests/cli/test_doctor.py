import asyncio

from tests.rigs.bot import BotProcess, matrix_settings, plainroll, telegram_settings
from tests.rigs.ports import free_port
from tests.rigs.telegram import FakeTelegram


async def doctor(folder, **settings):
    """The exit status, what it found to be well, and each thing to mend."""
    ended = await asyncio.to_thread(plainroll, folder, "doctor", **settings)
    lines = ended.stdout.splitlines()
    assert ended.stderr == ""
    assert all(line.startswith(("ok ", "FIX")) for line in lines)
    well = "\n".join(line for line in lines if line.startswith("ok"))
    return ended.returncode, well, [line for line in lines if line.startswith("FIX")]


async def test_a_new_host_is_sent_to_setup(tmp_path):
    status, well, (fix,) = await doctor(tmp_path)

    assert status == 1
    assert "a private Redis" in well
    assert "plainroll setup" in fix


async def test_the_fallback_is_called_experimental_here_and_at_each_start(tmp_path):
    warning = "The fallback store is experimental"
    async with FakeTelegram() as telegram:
        without_redis = telegram_settings(telegram) | {"PATH": tmp_path}
        async with BotProcess(tmp_path, **without_redis) as bot:
            group = telegram.group(admins=[ann := telegram.user("Ann")])
            group.say(ann, "/roll 1d6 saved")
            await group.wait_for("saved")
            await bot.stop()
            del bot.settings["PATH"]  # Redis is installed, but the folder keeps its store
            await bot.start()
        ended = await asyncio.to_thread(plainroll, tmp_path, "doctor", **without_redis)

    assert bot.log.count(warning) == 2
    assert ended.returncode == 0
    assert ended.stdout.startswith(f"NB  {warning}")


async def test_privacy_mode_gets_its_cure(tmp_path):
    async with FakeTelegram(privacy=True) as telegram:
        status, well, (fix,) = await doctor(tmp_path, **telegram_settings(telegram))

    assert status == 1
    assert "@plainroll_bot" in well
    assert "/setprivacy" in fix


async def test_one_fault_hides_no_other(tmp_path):
    async with FakeTelegram() as telegram:
        status, _, (redis, token, matrix) = await doctor(
            tmp_path,
            REDIS_URL=f"redis://127.0.0.1:{free_port()}",
            TELEGRAM_API_URL=telegram.url,
            TELEGRAM_TOKEN="1:wrong",
            MATRIX_USER="bot",
        )

    assert status == 1
    assert "cannot be reached" in redis
    assert "TELEGRAM_TOKEN" in token
    assert "MATRIX_HOMESERVER" in matrix


async def test_beside_a_running_bot_and_after_its_keys_are_lost(synapse, tmp_path):
    account, ben = await synapse.account(), await synapse.person("Ben")
    async with FakeTelegram() as telegram:
        settings = telegram_settings(telegram) | matrix_settings(synapse, account)
        async with BotProcess(tmp_path, **settings):
            room = await ben.create_room(invite=[account.id], encrypted=True)
            await room.say(ben, "!roll 1d6 before")
            await room.wait_for("before")

            status, well, fixes = await doctor(tmp_path, **settings)

            assert (status, fixes) == (0, [])
            assert "cross-signed" in well
            await room.say(ben, "!roll 1d6 after")
            await room.wait_for("after")

        (key_store,) = (tmp_path / "data" / "matrix").glob("keys-*.db")
        key_store.unlink()
        status, _, (fix,) = await doctor(tmp_path, **settings)

    assert status == 1
    assert "key store is missing" in fix
