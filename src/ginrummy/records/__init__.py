"""A game's record: writing it, reading its file, replaying it, and verifying its shuffles."""

from ginrummy.records.files import load_record
from ginrummy.records.record import replay, to_record
from ginrummy.records.verify import verify_record

__all__ = ["load_record", "replay", "to_record", "verify_record"]
