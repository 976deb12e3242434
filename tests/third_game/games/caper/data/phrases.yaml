moves:
  check:
    takes: bonus
  lie_low:
    commands: lielow
    rules:
      - does: ["(lie|lay) low"]
        needs: [subject]
