"""`plainroll parse`."""

import json
from pathlib import Path

from nlu.reading import Reading, as_json
from plainroll import language
from plainroll.cli.inputs import NAMELESS_PLAYER, piped_lines, player_names, table_from, write_line


async def parse(text: str | None, path: Path | None, in_json: bool) -> None:
    loaded = table_from(path)
    game, names = loaded.game, player_names(loaded)
    for hero in game.party:
        hero.player = names[hero.id]
    game.gm = loaded.gm
    speaker = next(iter(names.values()), NAMELESS_PLAYER)
    scene = language.scene_for(game, speaker, {name: name for name in names.values()})
    overlay, parser = language.overlay_for(game, {}), language.parser(game.rules)
    for line in piped_lines() if text is None else [text]:
        reading = parser.read(line, scene, overlay)
        write_line(json.dumps(as_json(reading)) if in_json else _explained(reading))


def _explained(reading: Reading) -> str:
    actions = as_json(reading)["actions"]
    assert isinstance(actions, list)
    slots = ["  " + ", ".join(f"{slot}: {value}" for slot, value in action.items()) for action in actions]
    return "\n".join([f"{reading.decision}: {reading.why}", *slots])
