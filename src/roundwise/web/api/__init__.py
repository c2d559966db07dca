"""The JSON API under /api/v1. Its routes and the shapes that they answer with are public."""

from roundwise.web.api import commands, description, events, reading

ROUTERS = (events.router, events.one_event, reading.router, commands.router, description.router)
