"""Routes, templates, and the browser's modules."""
