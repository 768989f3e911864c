from tools.browser_types import TYPES_FILES, types_script


def test_the_browsers_types_are_those_of_the_messages():
    for path, messages in TYPES_FILES.items():
        assert path.read_text(encoding="utf-8") == types_script(messages), "Run make types"
