"""What can be wrong with a translated message. The room shows the English in place of such a one."""

import re
from collections import Counter
from string import Formatter

from ginrummy.messages.translations import Forms, Translation, english_translation

_MARKUP = re.compile(r"</?[A-Za-z][^>]*>?|&#?\w+;")
# Enough to reach every plural form of every language, twice if it serves more than one count.
_COUNTS = range(200)


def placeholders(forms: Forms) -> set[str]:
    """As they are written, with their formats."""
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for form in forms
        for _, name, spec, conversion in Formatter().parse(form)
        if name is not None
    }


def markup(form: str) -> list[str]:
    return _MARKUP.findall(form)


def faults_in(translation: Translation) -> dict[str, str]:
    """The first fault of each message that has one, in English for its translator."""
    counts_served = Counter(map(translation.form_for, _COUNTS))
    found = {key: _fault(key, translation, counts_served) for key in translation.messages}
    return {key: fault for key, fault in found.items() if fault}


def _fault(key: str, translation: Translation, counts_served: Counter[int]) -> str | None:
    english, forms = english_translation(), translation.messages[key]
    if key not in english.messages:
        return "English has no such message"
    is_plural = key in english.plural_keys
    if is_plural != (key in translation.plural_keys):
        return "needs plural forms" if is_plural else "must have no plural forms"
    if not all(forms) or (is_plural and len(forms) <= max(counts_served)):
        return "lacks a plural form"
    try:
        used = placeholders(forms)
    except ValueError:
        return "has a brace that belongs to no placeholder"
    if used != (needed := placeholders(english.messages[key])):
        return f"has the placeholders {sorted(used)}, and English has {sorted(needed)}"
    if is_plural and _hides_count(forms, english.messages[key], counts_served):
        return "leaves {count} out of a form that serves several counts"
    tags = markup(english.messages[key][-1]) if key.endswith(".html") else []
    if any(sorted(markup(form)) != sorted(tags) or not _is_nested(markup(form)) for form in forms):
        return f"must have this markup, properly nested: {' '.join(tags)}" if tags else "must have no markup"
    return None


def _hides_count(forms: Forms, english: Forms, counts_served: Counter[int]) -> bool:
    """The French singular serves 0 as well as 1, so it cannot be "une carte"."""
    return "{count" in english[-1] and any(
        counts_served[number] > 1 and "{count" not in form for number, form in enumerate(forms)
    )


def _is_nested(tags: list[str]) -> bool:
    unclosed = []
    for closes, name in re.findall(r"<(/?)(?!br\b)(\w+)", "".join(tags)):
        if not closes:
            unclosed.append(name)
        elif not unclosed or unclosed.pop() != name:
            return False
    return not unclosed
