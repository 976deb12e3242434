"""`plainroll parse`."""

import json
from pathlib import Path

from engine.kernel.errors import BadFile
from engine.kernel.model import AnyGame
from nlu.reading import Reading, as_json
from plainroll import language
from plainroll.cli.inputs import NAMELESS_PLAYER, piped_lines, player_names, table_from, write_line
from plainroll.settings import tagger_is_on


async def parse(text: str | None, path: Path | None, in_json: bool, speaking_as: str | None) -> None:
    language.use_tagger(tagger_is_on())
    loaded = table_from(path)
    game, names = loaded.game, player_names(loaded)
    for hero in game.party:
        hero.player = names[hero.id]
    game.gm = loaded.gm
    speaker = next(iter(names.values()), NAMELESS_PLAYER)
    if speaking_as is not None:
        speaker = _speaker_called(speaking_as, game)
    scene = language.scene_for(game, speaker, {name: name for name in names.values()})
    overlay, parser = language.overlay_for(game, {}), language.parser(game.rules)
    for line in piped_lines() if text is None else [text]:
        reading = parser.read(line, scene, overlay)
        write_line(json.dumps(as_json(reading)) if in_json else _explained(reading))


def _speaker_called(name: str, game: AnyGame) -> str:
    """A player, the GM by name or as "GM", or whoever plays the character of that name."""
    if name.strip().casefold() == "gm" and not game.gm:
        game.gm = "GM"
    people = [each for each in (*(hero.player for hero in game.party), game.gm) if each]
    known = {"gm": game.gm} | {hero.name.casefold(): hero.player for hero in game.party}
    known |= {person.casefold(): person for person in people}
    if speaker := known.get(name.strip().casefold()):
        return speaker
    raise BadFile(
        f"Nobody at this table is called {name!r}: --as takes one of {', '.join(people or ['GM'])}."
    )


def _explained(reading: Reading) -> str:
    actions = as_json(reading)["actions"]
    assert isinstance(actions, list)
    slots = ["  " + ", ".join(f"{slot}: {value}" for slot, value in action.items()) for action in actions]
    then = [f"then {_explained(reading.then)}"] if reading.then else []
    return "\n".join([f"{reading.decision}: {reading.why}", *slots, *then])
