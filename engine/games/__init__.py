"""The rule sets, a folder each. Nothing outside this package names one."""
