"""The ledger, wallets, statements and exchange rates."""
