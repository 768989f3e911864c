"""What requests to the score pad may hold."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from ginrummy.errors import IllegalError, MalformedError
from ginrummy.messages import Message
from ginrummy.pad.changes import add_deal, correct_deal, remove_deal, set_stopped
from ginrummy.pad.sheet import Sheet, read_names, read_terms
from ginrummy.pad.stake import Stake
from ginrummy.rules.counts import Counts
from ginrummy.web.api.requests import Body, Key, SeatNumber, TermsJson

# The referee refuses a count that cannot be held. This only keeps a huge number out of its message.
Count = Annotated[int, Field(ge=-(10**6), le=10**6)]
Names = Annotated[list[str], Field(examples=[["Ann", "Bob"]])]


class StakePerPoint(Body):
    per_point: str = Field(description="In the currency's main unit.", examples=["0.05"])
    currency: str = Field(examples=["GBP"])

    def read(self) -> Stake:
        return Stake.read(self.per_point, self.currency)


class NewPad(Body):
    names: Names
    terms: TermsJson
    stake: StakePerPoint | None = None
    first_dealer: SeatNumber = 0
    key: Key | None = None

    def sheet(self) -> Sheet:
        stake = self.stake.read() if self.stake else None
        return Sheet(read_names(self.names), read_terms(self.terms), stake, self.first_dealer)


class _AboutADeal(Body):
    spade_upcard: bool = False
    upcard_value: Count | None = Field(None, description="1 to 10, where the upcard sets the knock limit.")


class DealCounts(_AboutADeal):
    knocker: SeatNumber | None = Field(description="Null for a void deal.")
    knocker_count: Count | None = Field(None, description="0 for gin.")
    defender_count: Count | None = Field(None, description="After any lay-offs.")
    big_gin: bool = False

    def read(self) -> Counts:
        if self.knocker is not None and None in (self.knocker_count, self.defender_count):
            raise MalformedError("bad-counts", Message("pad.both-counts"))
        return Counts(**self.model_dump(exclude_none=True))


class Dispute(_AboutADeal):
    knocker: SeatNumber
    knocker_hand: str = Field(examples=["AS 2S 3S 7H 7D 7C JC QC KC 4D"])
    defender_hand: str = Field(examples=["4S 5S 7S 9H 9D 9C KH QD 2C 3H"])

    def known(self) -> Counts:
        return Counts(self.knocker, spade_upcard=self.spade_upcard, upcard_value=self.upcard_value)


class Correction(Body):
    id: Key
    counts: DealCounts


class Amendment(Body):
    """A key that is left out stays as it is. A `stake` of null removes the stake."""

    names: Names | None = None
    stake: StakePerPoint | None = None
    first_dealer: SeatNumber | None = None
    stopped: bool | None = None

    def applied_to(self, sheet: Sheet) -> Sheet:
        if sheet.for_tournament and (self.stake or self.names not in (None, list(sheet.names))):
            raise IllegalError("tournament-sheet", Message("pad.tournament-heading"))
        if self.names is not None:
            sheet = sheet.renamed(read_names(self.names))
        if "stake" in self.model_fields_set:
            sheet = replace(sheet, stake=self.stake.read() if self.stake else None)
        if self.first_dealer is not None:
            sheet = replace(sheet, first_dealer=self.first_dealer)
        return sheet if self.stopped is None else set_stopped(sheet, self.stopped)


class Change(Body):
    """Holds exactly one of `add`, `correct`, `remove` and `amend`."""

    key: Key
    seq: int = Field(ge=0, le=2**53, description="The seq of the sheet that the change was made on.")
    add: DealCounts | None = Field(None, description="The new deal's id is the change's key.")
    correct: Correction | None = None
    remove: Key | None = Field(None, description="A deal's id.")
    amend: Amendment | None = None

    def applied_to(self, sheet: Sheet) -> Sheet:
        match [part for part in (self.add, self.correct, self.remove, self.amend) if part is not None]:
            case [DealCounts() as counts]:
                return add_deal(sheet, self.key, counts.read())
            case [Correction(id=deal_id, counts=counts)]:
                return correct_deal(sheet, deal_id, counts.read())
            case [str(deal_id)]:
                return remove_deal(sheet, deal_id)
            case [Amendment() as amendment]:
                return amendment.applied_to(sheet)
        raise MalformedError("bad-change", Message("pad.one-change"))
