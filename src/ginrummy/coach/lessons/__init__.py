"""The guided first game, and a lesson for each piece of classic advice."""
