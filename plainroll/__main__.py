from plainroll.cli import main

main()
