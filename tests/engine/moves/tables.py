from tests.engine.harness import Table


def table(*foes, others=(), gm=True, secret=None, **rowan):
    """Rowan, the quick-start character but for what is given, and any others."""
    return Table("moves", [{"name": "Rowan", **rowan}, *others], foes, gm=gm, secret=secret)
