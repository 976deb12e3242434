"""`plainroll play` and `plainroll parse`, as processes."""

import json
import re

import pexpect
import pytest

from tests.rigs.bot import COMMAND, environment, plainroll

TABLE = {
    "rules": "moves",
    "party": [{"name": "Rowan", "player": "Ann"}, {"name": "Isolde", "player": "Ben", "hp": 11}],
}


@pytest.fixture
def table(tmp_path):
    (tmp_path / "table.json").write_text(json.dumps(TABLE))
    return "--table", "table.json"


def results_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_each_line_gives_its_replies_its_dice_and_the_table(tmp_path, table):
    typed = "Ann: I shoot the goblin\nAnn: lose the ammo\nBen: brb, pizza\nBen: ok we rest for the night\n"
    done = plainroll(tmp_path, "play", *table, "--json", "--dice", "4,3,5,5,5,2,3", typed=typed)
    results = results_of(done)
    assert "The goblin is dead." in results[1]["replies"][0]
    assert results[2]["replies"] == []
    assert [result["dice_used"] for result in results] == [2, 3, 3, 7]
    assert [len(result["choices"]) for result in results] == [3, 0, 0, 0]
    assert results[-1]["table"]["party"][1] | {"player": "Ben", "hp": 17} == results[-1]["table"]["party"][1]
    assert not (tmp_path / "data").exists()


def test_every_line_gets_one_line_of_json_whatever_it_holds(tmp_path, table):
    typed = "\n   \nAnn:\nNote: the miller owes us\r\na\u2028b\x00c\nBen: /me shoots the goblin\n"
    results = results_of(plainroll(tmp_path, "play", *table, "--json", "--dice", "6,6,8", typed=typed))
    assert [bool(result["replies"]) for result in results] == [False, False, False, True, False, True]
    assert "Isolde shoots" in results[-1]["replies"][0]


@pytest.mark.parametrize(
    ("dice", "cause"),
    [("4", "the dice ran out"), ("4,7", "a d6, which has no face 7"), ("4,x", "'x' is not one")],
)
def test_dice_that_do_not_fit_end_the_run(tmp_path, table, dice, cause):
    done = plainroll(tmp_path, "play", *table, "--json", "--dice", dice, typed="Ann: I shoot the goblin\n")
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr
    assert len(done.stderr.splitlines()) == 1


@pytest.mark.parametrize(
    "content", [None, "{", '{"rules": "chess"}', '{"rules": "moves", "party": [{"hp": 3}]}']
)
def test_a_bad_table_file_gets_one_line(tmp_path, content):
    if content:
        (tmp_path / "table.json").write_text(content)
    done = plainroll(tmp_path, "play", "--table", "table.json")
    assert done.returncode == 1
    assert re.fullmatch(r"plainroll: table\.json.*\n", done.stderr)


def test_piped_play_opens_the_ready_made_scene_and_resumes_it(tmp_path):
    assert "HP 21 → 4" in plainroll(tmp_path, "play", typed="set my hp to 4\n/export\n").stdout
    assert "4/21 HP" in plainroll(tmp_path, "play", typed="/party\n").stdout
    imported = plainroll(
        tmp_path, "play", typed="/new mausritter\nyes\n/import plainroll-moves.json\n"
    ).stdout
    assert "4/21 HP · no player" in imported.rpartition("is imported")[2]


def test_a_terminal_gets_a_scene_colour_and_history(tmp_path):
    env = environment(tmp_path, TERM="xterm-256color", PROMPT_TOOLKIT_NO_CPR=1)
    env.pop("NO_COLOR", None)
    for keys in ("/roll 1d1 for luck", "\x1b[A"):
        with pexpect.spawn(
            COMMAND[0], [*COMMAND[1:], "play"], cwd=tmp_path, env=env, encoding="utf-8", timeout=90
        ) as screen:
            screen.expect_exact("Skeleton")
            screen.expect_exact("say what you do")
            screen.send(keys)
            screen.expect_exact("luck")
            screen.send("\r")
            screen.expect(r"rolls 1d1 \(for luck\) · \x1b\[[\d;]+m1")
            screen.expect_exact("›")
            screen.sendeof()
            screen.expect(pexpect.EOF)
        assert screen.exitstatus == 0


def test_parse_explains_a_line_and_needs_no_store(tmp_path):
    done = plainroll(tmp_path, "parse", "I", "shoot the goblin", REDIS_URL="redis://127.0.0.1:1")
    assert done.stdout.startswith("act: ")
    assert "move: shoot" in done.stdout
    assert not (tmp_path / "data").exists()


def test_parse_reads_each_piped_line_by_itself(tmp_path, table):
    typed = "I shoot the goblin with my bow\nagain\n\nshoot, forgot my charger\n"
    readings = results_of(plainroll(tmp_path, "parse", *table, "--json", typed=typed))
    assert [reading["decision"] for reading in readings] == ["act", "ignore", "ignore", "ignore"]
    assert readings[0]["actions"] == [{"move": "shoot", "target": "goblin", "item": "ragged bow"}]


@pytest.mark.parametrize(
    ("name", "decisions"),
    [("Ann", "act ignore"), ("isolde", "ignore ignore"), ("GM", "ignore act"), ("Gail", "ignore act")],
)
def test_parse_reads_as_whoever_is_named(tmp_path, name, decisions):
    (tmp_path / "table.json").write_text(json.dumps(TABLE | {"gm": "Gail"}))
    typed = "Rowan shoots the goblin\nthree bandits appear\n"
    done = plainroll(tmp_path, "parse", "--table", "table.json", "--as", name, "--json", typed=typed)
    assert [reading["decision"] for reading in results_of(done)] == decisions.split()


def test_parse_as_a_stranger_names_those_at_the_table(tmp_path, table):
    done = plainroll(tmp_path, "parse", *table, "--as", "Zed", "hello")
    assert done.returncode == 1
    assert done.stderr == "plainroll: Nobody at this table is called 'Zed': --as takes one of Ann, Ben.\n"


@pytest.mark.parametrize(("setting", "decisions"), [("on", "act act"), ("off", "act ignore")])
def test_the_tagger_can_be_switched_off_whatever_else_is_wrongly_set(tmp_path, setting, decisions):
    typed = "I shoot the goblin\nSteadying her breath, Rowan feathers the goblin with an arrow\n"
    done = plainroll(tmp_path, "parse", "--json", typed=typed, PLAINROLL_TAGGER=setting, PLAINROLL_LOG="hush")
    assert [reading["decision"] for reading in results_of(done)] == decisions.split()


def test_a_message_of_several_lines_is_one_line_of_json(tmp_path, table):
    post = {"player": "Ben", "text": "“Stand back.”\n\nIsolde attacks the goblin."}
    typed = f'{json.dumps(post)}\n{{"hp": 3}}\n'
    first, second = results_of(plainroll(tmp_path, "play", *table, "--json", typed=typed))
    assert "Isolde attacks the goblin" in first["replies"][0]
    assert second["replies"] == []


def test_the_taggers_runtime_keeps_no_telemetry(tmp_path):
    """When its telemetry is on, ONNX Runtime writes a device id and a queue of events into the cache."""
    cache = tmp_path / "home" / ".cache"
    cache.mkdir(parents=True)
    settings = {"HOME": cache.parent, "XDG_CACHE_HOME": cache, "ORT_DISABLE_TELEMETRY": "0"}
    assert plainroll(tmp_path, "parse", "so I lunge at it", **settings).returncode == 0
    assert list(cache.parent.rglob("*")) == [cache]
