"""The process around the application: its port, workers, log and metrics."""
