# House rules use these same fields. A foe that is not listed has 6 HP, no armour and d6.

goblin: {hp: 3, armour: 1, damage: d6}
kobold: {hp: 3, armour: 1, damage: d6}
bandit: {hp: 3, armour: 1, damage: d6}
soldier: {hp: 3, armour: 1, damage: d6}
orc bloodwarrior: {aliases: [orc], hp: 3, armour: 0, damage: d6+2, piercing: 1}
guardsman: {aliases: [guard, guardsmen], hp: 6, armour: 1, damage: d8}
cave rat: {hp: 7, armour: 1, damage: d6, piercing: 1}
skeleton: {hp: 7, armour: 1, damage: d6}
ghoul: {hp: 10, armour: 1, damage: d8, piercing: 1}
ogre: {hp: 10, armour: 1, damage: d8+5}
zombie: {hp: 11, armour: 1, damage: d6}
goblin orkaster: {aliases: [orkaster], hp: 12, armour: 0, damage: d10+1, ignores_armour: true}
bandit king: {hp: 12, armour: 1, damage: "b[2d10]"}
knight: {hp: 12, armour: 4, damage: "b[2d10]"}
werewolf: {aliases: [werewolves], hp: 12, armour: 1, damage: d10+2, piercing: 1}
troll: {hp: 20, armour: 1, damage: d10+3}
