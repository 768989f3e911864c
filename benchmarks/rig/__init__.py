"""What the room's benchmarks share: servers in their own processes, and players on real sockets."""
