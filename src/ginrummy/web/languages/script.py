"""The part of a catalogue that scripts need, as the script that `i18n.js` reads."""

import json
from functools import cache

from ginrummy.messages.catalogue import read_entries

BROWSER_PREFIXES = ("ui.", "card.rank.")


@cache
def catalogue_script(language: str) -> bytes:
    entries = read_entries(language)
    keyed = {entry.id[0] if entry.pluralizable else entry.id: entry.string for entry in entries}
    messages = {key: words for key, words in keyed.items() if key.startswith(BROWSER_PREFIXES)}
    # A catalogue's plural rule is written in C, which JavaScript reads the same way.
    fields = {
        "locale": json.dumps(str(entries.locale).replace("_", "-")),
        "plural": f"(n) => Number({entries.plural_expr})",
        "messages": json.dumps(messages, ensure_ascii=False, separators=(",", ":")),
    }
    return f"self.catalogue = {{{','.join(f'{name}:{value}' for name, value in fields.items())}}};".encode()
