"""The exchange rates in force, and a wallet's statement."""
