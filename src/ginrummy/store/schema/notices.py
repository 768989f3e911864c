"""Devices that take push notices, and the notices that each is owed or is showing."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, Table, Text

from ginrummy.store.schema.base import metadata

# A subscription belongs to one sign-in, so whatever ends a sign-in ends it.
push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("token_id", ForeignKey("tokens.id", ondelete="CASCADE"), primary_key=True),
    Column("endpoint", Text, nullable=False, unique=True),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    # The room's address, which tells the push service who is sending.
    Column("site", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    # Failures in a row, and the time before which it is not tried again.
    Column("failures", Integer, nullable=False),
    Column("retry_at", BigInteger, nullable=False),
)

# The newest notice about one page for one device. It goes once there is nothing to send or to withdraw.
push_notices = Table(
    "push_notices",
    metadata,
    Column("token_id", ForeignKey("push_subscriptions.token_id", ondelete="CASCADE"), primary_key=True),
    Column("page", Text, primary_key=True, index=True),
    # Random, and new with each piece of news, so that a job that sent an older one leaves it alone.
    Column("version", Text, nullable=False),
    Column("topic", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("sent", Boolean, nullable=False),
    # Whether the device may be showing this notice, or an earlier one about the page.
    Column("showing", Boolean, nullable=False),
)
