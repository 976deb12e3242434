"""Whole evenings of play. After a deliberate change, REWRITE=1 updates the files for review."""

import os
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
