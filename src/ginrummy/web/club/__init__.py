"""The club as a process serves it: its settings in memory, who is let in, and the room's health."""
