"""What a browser loads for each language: the words of its scripts, and a pack with its court letters."""

import json
import re
from pathlib import Path

from markupsafe import escape

from ginrummy.messages import Catalogue
from ginrummy.messages.translations import english_translation
from ginrummy.web.language.offered import offered_languages

BROWSER_PREFIXES = ("ui.", "card.rank.", "score-line.", "player.", "bot.")

_PACK = "/static/img/pack.svg"
_RANK = re.compile(r'<use id="rank-(?P<rank>[AJQK])" href="#letter-[AJQK]"/>')
_IN_A_FONT = (
    '<text id="rank-{rank}" x="16" y="49" font-family="sans-serif" font-size="{size}" font-weight="700" '
    'text-anchor="middle">{letter}</text>'
)


def script_address(catalogue: Catalogue) -> str:
    return f"/static/catalogue/{catalogue.language}{'-lettered' if catalogue.own_letters else ''}.js"


def pack_address(catalogue: Catalogue) -> str:
    return f"/static/catalogue/{catalogue.language}-pack.svg" if catalogue.own_letters else _PACK


def browser_files() -> dict[str, bytes]:
    """By address."""
    files = {}
    for language in offered_languages().values():
        for catalogue in filter(None, (language.catalogue, language.lettered)):
            files[script_address(catalogue)] = _script(catalogue, language.lettered)
        if language.lettered:
            files[pack_address(language.lettered)] = _pack(language.lettered)
    return files


def _script(catalogue: Catalogue, lettered: Catalogue | None) -> bytes:
    """Sets the `catalogue` that `i18n.js` reads."""
    messages: dict[str, object] = {}
    english: dict[str, object] = {}
    for key in english_translation().messages:
        if key.startswith(BROWSER_PREFIXES):
            source = catalogue.source_of(key)
            forms = source.messages[key]
            words = messages if source is catalogue.translation else english
            words[key] = forms if key in source.plural_keys else forms[0]
    fields = {
        "locale": catalogue.locale.replace("_", "-"),
        "languages": {each.tag: each.name for each in offered_languages().values()},
        "courtLetters": lettered and " ".join(map(lettered.letter_of, "KQJ")),
        "ownLetters": catalogue.own_letters,
        "pack": pack_address(catalogue),
        "messages": messages,
        "english": english,
    }
    data = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
    # A plural rule is written in C, which JavaScript reads the same way.
    plural = f"(n) => Number({catalogue.translation.plural_rule})"
    return f"self.catalogue = {{ ...{data}, plural: {plural} }};".encode()


def _pack(catalogue: Catalogue) -> bytes:
    """The pack has A to Z drawn in its own style. Any other letter is left to a font."""
    pack = (Path(__file__).parents[1] / _PACK.lstrip("/")).read_text("utf-8")

    def relettered(found: re.Match[str]) -> str:
        rank, letter = found["rank"], catalogue.letter_of(found["rank"])
        if f'id="letter-{letter}"' in pack:
            return f'<use id="rank-{rank}" href="#letter-{letter}"/>'
        return _IN_A_FONT.format(rank=rank, letter=escape(letter), size=68 if len(letter) == 1 else 42)

    return _RANK.sub(relettered, pack).encode()
