# Each rule set's less common moves and slots. Model-written and model-labelled.
- {rules: mausritter, speaker: gm, want: act, frames: [{move: check, actor: snake, stat: wil}],
   lines: [the snake makes a WIL save, the snake must make a will save]}
- {rules: mausritter, want: ignore, lines: [the snake makes a WIL save, the rats surrender, I travel for work a lot]}
- {rules: mausritter, speaker: gm, want: act, frames: [{move: afflict, targets: [Odo], name: carried off}], lines: [Odo is carried off]}
- {rules: mausritter, speaker: gm, want: act, frames: [{move: afflict, targets: [Pip], name: swallowed}], lines: [Pip gets swallowed]}
- {rules: mausritter, speaker: gm, want: act, frames: [{move: cure, targets: [Hazel], name: possessed}], lines: [Hazel is no longer possessed]}
- {rules: mausritter, speaker: gm, want: act, frames: [{move: afflict, targets: [cat], name: incapacitated}], lines: [the cat is incapacitated]}
- {rules: mausritter, want: act, frames: [{move: sell, item: sling, price: 10}], lines: [I sell the sling for 10 pips]}
- {rules: mausritter, speaker: gm, want: act, frames: [{move: gain, targets: [Odo], item: fireball}],
   lines: [Cam gets a fireball spell, Odo finds the Fireball tablet]}
- {rules: mausritter, speaker: gm, want: act, frames: [{move: surrender, targets: [rat 1, rat 2]}], lines: [the rats surrender, the rats give up]}
- {rules: mausritter, want: act, frames: [{move: recruit, name: torchbearer}], lines: [I ask around for a torchbearer]}
- {rules: mausritter, want: act, frames: [{move: recruit, name: guide, tags: [pay]}], lines: [I pay to find a guide]}
- {rules: mausritter, want: act, frames: [{move: travel, actor: party, amount: 2}], lines: [we travel for two watches]}
- {rules: mausritter, want: act, frames: [{move: travel, actor: party, amount: 1, tags: [hard, bad_weather]}],
   lines: [we march for a watch over rough ground in bad weather]}
- {rules: mausritter, want: act, frames: [{move: random_spell}], lines: [roll a random spell]}
- {rules: moves, want: act, frames: [{move: rest, actor: party, hours: 72}], lines: [we rest for three days]}
- {rules: moves, want: act, frames: [{move: rest, hours: 48, tags: [healer]}], lines: [I rest for 2 days with a healer]}
- {rules: moves, speaker: gm, want: act, frames: [{move: boost, targets: [Rowan], stat: str, amount: 19, tags: [until_rest]}],
   lines: [Rowan's STR is 19 until she rests, boost Rowan's STR to 19 until the next rest]}
- {rules: moves, want: act, frames: [{move: use, item: potion, name: sick, tags: [consumed]}], lines: [I drink a potion to cure my sickness]}
- {rules: moves, speaker: gm, scene: {foes: [{name: goblin 1}, {name: goblin 2}, {name: goblin 3}, {name: goblin 4}]}, want: act,
   frames: [{move: strike, actor: goblin 1, targets: [Rowan], amount: 3}], lines: [three goblins attack Rowan, 3 of the goblins gang up on Rowan]}
- {rules: moves, speaker: gm, want: act, frames: [{move: modify, tags: [hellride]}], lines: [it's a hellride]}
- {rules: moves, want: act, frames: [{move: accept_bargain}], lines: [I accept the bargain, I take Death's deal]}
- {rules: moves, want: act, frames: [{move: refuse_bargain}], lines: [I refuse the bargain, Rowan rejects Death's offer]}
- {rules: moves, scene: {has_gm: false}, want: act, frames: [{move: modify, bonus: -2}], lines: ["-2, he is blocking you"]}
- {rules: moves, scene: {has_gm: false}, want: ignore, lines: ["+1", "+1, good idea", "+1 for pizza"]}
- {rules: moves, want: act, frames: [{move: recap}], lines: ["sorry, late! what did I miss?", "train was slow. can someone fill me in?"]}
- {rules: moves, want: act, frames: [{move: sheet}], lines: ["back from dinner, show my sheet", "evening all! what am I carrying?"]}
- {rules: moves, want: act, frames: [{move: party}], lines: ["that was rough. who is hurt?"]}
