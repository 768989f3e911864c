"""Play money: the ledger's accounts, currencies, and reading and showing sums."""
