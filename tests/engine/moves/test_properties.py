from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings

from engine.games.moves.odds import chances
from engine.kernel.dice.faces import Dice, KeyedFaces
from engine.kernel.game_events import TABLE
from engine.kernel.house import band_of
from engine.kernel.model import DiceCursor
from tests.engine.harness import numbers_in, play_randomly, steps
from tests.engine.moves.tables import table

SCRIPTS = steps(
    "moves",
    names=["Rowan", "Isolde", "goblin", "ogre", "cultist"],
    items=["bow", "spear", "rapier", "potion", "bandages", "arrows", "plate", "unarmed"],
    words=["weak", "dazed", "ranger", "attack"],
    tags=["ignores_armour", "always_press", "until_rest", "trouble", "each"],
)
quick = settings(max_examples=40, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
KIT = ["rapier", "bow", "spear", "potion", "bandages"]

# Throws out of 36 that miss, partly succeed and fully succeed, by modifier.
EXACT = {
    -3: (30, 6, 0),
    -2: (26, 9, 1),
    -1: (21, 12, 3),
    0: (15, 15, 6),
    1: (10, 16, 10),
    2: (6, 15, 15),
    3: (3, 12, 21),
}
BANDS = ("miss", "partial", "full")


@pytest.mark.parametrize("gm", [True, False])
@quick
@given(script=SCRIPTS)
def test_random_play_keeps_every_sheet_sound(gm, script):
    t = table("goblin", "ogre", hp=6, xp=9, items=KIT, others=["Isolde"], gm=gm, secret=b"seed")
    for outcome in play_randomly(t, script):
        for hero in outcome.game.party:
            assert hero.ammo >= 0
            assert all(1 <= score <= 18 for score in hero.stats.values())
            assert hero.hp or hero.status != "up"


@quick
@given(script=SCRIPTS)
def test_hidden_numbers_never_reach_the_table(script):
    ogre = {"name": "ogre", "hp": 7777, "armour": 555}
    t = table(ogre, {"name": "goblin", "hp": 7777}, items=KIT, others=["Isolde"], secret=b"seed")
    t.game.settings.hide_foes = True
    for outcome in play_randomly(t, [step for step in script if step[2].dice != "1000d1000000"]):
        public = [event.text for event in outcome.events if event.audience == TABLE]
        public += [c.prompt + " ".join(o.label for o in c.options) for c in outcome.game.choices]
        assert not [n for n in numbers_in(" ".join(public)) if 7500 < n <= 7777 or 550 < n <= 557]


@pytest.mark.parametrize("modifier", EXACT)
def test_odds_are_exact_and_keyed_dice_follow_them(modifier):
    assert tuple(chances(modifier)[band] for band in BANDS) == EXACT[modifier]
    faces, rolls = KeyedFaces(b"odds"), 9000
    throws = (Dice(faces, f"ann:check{modifier}", DiceCursor(count=n)).several(2, 6) for n in range(rolls))
    seen = Counter(band_of(sum(throw) + modifier) for throw in throws)
    for band, ways in zip(BANDS, EXACT[modifier], strict=True):
        assert seen[band] / rolls == pytest.approx(ways / 36, abs=0.02)  # about four standard errors
