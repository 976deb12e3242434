"""Imported once by the fork server, so that each new bot process has the slow imports behind it."""

import adapters.matrix
import adapters.telegram
import plainroll.cli.errors
import plainroll.cli.hosting
import plainroll.serve.service
import state.backends.urls
from engine.kernel.registry import rule_set_names
from plainroll import language

__all__ = ["adapters", "plainroll", "state"]

for name in rule_set_names():
    language.parser(name)
