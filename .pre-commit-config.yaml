# Through ./run, so that the hooks use the same versions as CI.
default_install_hook_types: [pre-commit, pre-push]
repos:
  - repo: local
    hooks:
      - id: lint
        name: ruff, mypy and import-linter
        entry: ./run lint
        language: system
        files: \.(py|toml)$
        pass_filenames: false
        stages: [pre-commit]
      - id: quick-tests
        name: quick tests
        entry: ./run test --quick
        language: system
        always_run: true
        pass_filenames: false
        stages: [pre-push]
