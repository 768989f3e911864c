"""Measures the classic advice and mines the lessons’ positions. The room only reads what this writes."""
