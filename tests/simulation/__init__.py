"""The real room and store under a fake clock and injected faults. Every run follows from its seed."""
