"""What the program says to people: a key and its values, which a catalogue turns into a sentence."""

from ginrummy.messages.catalogue import Catalogue, Message, english

__all__ = ["Catalogue", "Message", "english"]
