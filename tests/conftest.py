from gettext import NullTranslations
from pathlib import Path

import pytest
from hypothesis import settings

from solver.messages import speak

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference():
    """Other people's word lists and answers, which may not be copied into the project."""
    folder = Path(__file__).parents[2] / "shared" / "reference"
    if not folder.is_dir():
        pytest.skip("../shared/reference is absent")
    return folder


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    speak(NullTranslations())
