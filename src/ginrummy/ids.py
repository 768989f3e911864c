"""The form of a table's, sheet's, tournament's or season's id. Text of any other is never looked up."""

import re

ID_PATTERN = "[A-Za-z0-9_-]{1,64}"


def is_id(text: str) -> bool:
    return re.fullmatch(ID_PATTERN, text) is not None
