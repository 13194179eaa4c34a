"""Runs `rasa-dua` in this process."""

import json

from click.testing import CliRunner

from rasa_dua.cli import app


def run(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)


def result_of(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def error_of(*arguments):
    result = run(*arguments)
    assert result.exit_code == 1, result.output
    return result.stderr
