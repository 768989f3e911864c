"""Running tournaments in one process, on the room and its clock. It knows neither HTTP nor SQL."""
