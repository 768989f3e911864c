"""The room's source of chance."""

import secrets

from ginrummy.cards import Card
from ginrummy.rules.shuffle import Cut, Proof


class Dealer:
    """Draws on the operating system's random source. Tests replace it with a seeded or stacked one."""

    def table_id(self) -> str:
        # 96 bits, since a private table's id is its invitation.
        return secrets.token_hex(12)

    def secret(self) -> str:
        return secrets.token_hex(32)

    def deck(self, proof: Proof) -> tuple[Card, ...]:
        return proof.deck()

    def cut(self, proof: Proof) -> Cut:
        return proof.cut()
