guard: {aliases: [watchman], hp: 4, damage: d4}
