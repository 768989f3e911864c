"""Measures the advice and mines the positions. The room only reads what this writes."""
