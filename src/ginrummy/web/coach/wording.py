"""Putting a stored review into words, without holding up the room however long its game was."""

from ginrummy.coach.reviews import render_review
from ginrummy.messages import Catalogue
from ginrummy.metering import in_slices
from ginrummy.rules.units import Json


async def render_in_slices(stored: Json, catalogue: Catalogue) -> Json:
    def with_only(*decisions: Json) -> Json:
        return render_review(stored | {"decisions": decisions}, catalogue)

    decisions = await in_slices(with_only(each)["decisions"][0] for each in stored["decisions"])
    return with_only() | {"decisions": decisions}
