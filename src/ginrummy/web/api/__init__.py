"""The JSON API. The `router` of each module here is served under /api/v1."""
