"""The rows of a list as members to add, as far as that can be told without the room's own players."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from ginrummy.accounts.member_list.listing import Line
from ginrummy.accounts.names import MAX_NAME_LENGTH, name_key, name_look, validate_name
from ginrummy.errors import GinError
from ginrummy.messages import Message


@dataclass(frozen=True)
class Entry:
    row: int
    # As the list has it, and as the room will.
    listed: str
    name: str
    # How many earlier rows have the same name. With `listed`, this knows the row again in a later list.
    namesakes: int = 0
    why_not: Message | None = None
    # How they came to be in the room already. One who registered may only share the name.
    member: Literal["imported", "registered"] | None = None


def shorten(name: str) -> str:
    """A long name with initials for as few words as will do: the middle ones, and then the first."""
    words = name.split()
    for place in (*range(1, len(words) - 1), 0) if len(words) > 1 else ():
        if len(" ".join(filter(None, words))) <= MAX_NAME_LENGTH:
            break
        # A particle such as "de" or "van" has no initial.
        is_particle = place and words[place].islower() and not name.islower()
        words[place] = "" if is_particle else f"{words[place][0]}."
    short = " ".join(filter(None, words))
    return short if len(short) <= MAX_NAME_LENGTH else name


def entries_of(lines: Iterable[Line]) -> Iterator[Entry]:
    """Two rows of one name may be one person or two, so the second waits for the organiser to say."""
    counts: dict[str, int] = {}
    first_rows: dict[str, int] = {}
    for line in lines:
        key, name = name_key(line.text), line.text
        namesakes = counts[key] = counts.get(key, -1) + 1
        why_not = Message(f"members.skipped.{line.fault}") if line.fault else None
        if why_not is None:
            try:
                name = validate_name(shorten(name))
            except GinError as error:
                why_not = error.detail
            else:
                earlier = min(
                    first_rows.setdefault(form, line.row) for form in (name_key(name), name_look(name))
                )
                why_not = Message("members.skipped.twice", row=earlier) if earlier != line.row else None
        yield Entry(line.row, line.text, name, namesakes, why_not)
