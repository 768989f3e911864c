"""What runs in each process: tables in memory, timers, the sweep, presence and room time."""
