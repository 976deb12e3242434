import pytest

pytest_plugins = ["tests.rigs.quick", "tests.rigs.redis", "tests.rigs.synapse"]


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers(config):
    """Tests that were named run in this process, which starts sooner. `-n 2` shares them out anyway."""
    cores = yield
    return 0 if config.args_source is pytest.Config.ArgsSource.ARGS else cores
