from tools.browser_types import TYPES_FILE, types_script


def test_the_browsers_types_are_those_of_the_table_message():
    assert TYPES_FILE.read_text(encoding="utf-8") == types_script(), "Run make types"
