"""Whole evenings of play. After a deliberate change, REWRITE=1 updates the files for review."""

import os
import re
from pathlib import Path

import pytest

from tests.transcripts.stage import stage

TRANSCRIPTS = sorted(Path(__file__).parent.glob("*.txt"))


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
async def test_a_transcript_plays_as_written(path, synapse, redis_server, tmp_path):
    written = path.read_text(encoding="utf-8")
    async with stage(synapse, redis_server.url, tmp_path) as table:
        played = await table.play(written)
    if os.environ.get("REWRITE"):
        path.write_text(played, encoding="utf-8")
    assert played == written


def test_the_readme_opens_with_the_words_of_a_transcript():
    folder = Path(__file__).parent
    sample = (folder.parents[1] / "README.md").read_text(encoding="utf-8").split("```\n")[1]
    transcript = (folder / "mausritter_live.txt").read_text(encoding="utf-8")
    bare = re.sub(r" \((Telegram|Matrix)\):|  🎲 [\d ]+$", "", transcript, flags=re.MULTILINE)
    assert " ".join(sample.replace("Plainroll", "").split()) in " ".join(bare.split())
