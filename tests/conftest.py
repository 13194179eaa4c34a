import os

import pytest
from hypothesis import settings

from rasa_dua.encoders.source import choose_encoder

os.environ["RASA_TELEMETRY_ENABLED"] = "false"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def encoder():
    return choose_encoder("auto", "en")
