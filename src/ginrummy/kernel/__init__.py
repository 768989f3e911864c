"""Compiled with Numba. Cards are raw bits here; nothing checks its input."""
