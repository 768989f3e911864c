"""A table as the lobby and the inbox list it."""

from ginrummy.room.runtime.storage import Listing
from ginrummy.rules.units import Json


def listing_json(listing: Listing) -> Json:
    setup, opponent, invited = listing.setup, listing.seats[1], listing.invited
    return {
        "id": listing.id,
        "status": listing.status,
        "terms": setup.terms.as_json(),
        "options": setup.options(),
        "stakes": setup.stakes(),
        "seats": [player and player.as_json() for player in listing.seats],
        "created_at": listing.created_at_ms,
        "kind": setup.kind(opponent.id if opponent else None),
        "rematch_of": setup.rematch_of,
        "to": invited and {"id": invited.id, "name": invited.name},
    }
