"""The coach in a running room: who may have help, and where its thinking is done."""
