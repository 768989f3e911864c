"""Messages as HTML, for templates."""

from markupsafe import Markup

from ginrummy.messages import Catalogue, Message


def as_markup(catalogue: Catalogue, message: Message) -> Markup:
    """Values are escaped, unless a template made them. So are the words, unless the key ends in `.html`."""
    pieces: list[str] = []
    for words, name, spec, _ in catalogue.parse(catalogue.template_of(message)):
        pieces.append(Markup(words) if message.key.endswith(".html") else words)
        if name:
            value = message.values[name]
            pieces.append(value if isinstance(value, Markup) else catalogue.format_field(value, spec or ""))
    return Markup().join(pieces)
