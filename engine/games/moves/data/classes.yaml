# A class sets these two values and nothing else. With no class: 8 and d8.

fighter: {base_hp: 10, damage: d10}
paladin: {base_hp: 10, damage: d10}
ranger: {base_hp: 8, damage: d8}
cleric: {base_hp: 8, damage: d6}
thief: {base_hp: 6, damage: d8}
bard: {base_hp: 6, damage: d6}
druid: {base_hp: 6, damage: d6}
wizard: {base_hp: 4, damage: d4}
