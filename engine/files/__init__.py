"""What users bring: table files, house rules and characters. Bytes in, models out."""
