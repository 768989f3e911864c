"""Keeping a score sheet through the API."""

import secrets

PENNY = {"per_point": "0.01", "currency": "GBP"}
VOID = {"knocker": None}


def knock(seat, count, against, **more):
    return {"knocker": seat, "knocker_count": count, "defender_count": against, **more}


class Keeper:
    """A client, and the newest copy that it has of one sheet."""

    def __init__(self, client, names=("Ann", "Bob"), **body):
        self.client = client
        self.pad = client.ok("POST", "/pads", names=names, **body)
        self.path = f"/pads/{self.pad['id']}"

    def body(self, **change):
        return {"key": secrets.token_hex(8), "seq": self.pad["seq"], **change}

    def attempt(self, **change):
        return self.client.post(f"{self.path}/changes", json=self.body(**change))

    def change(self, **change):
        self.pad = self.client.ok("POST", f"{self.path}/changes", **self.body(**change))
        return self.pad

    def add(self, *deals):
        for counts in deals:
            self.change(add=counts)
        return self.pad
