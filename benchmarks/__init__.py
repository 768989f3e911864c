"""Speed, measured beside a peer in one run. `make bench` runs every module here that has a `main`."""
