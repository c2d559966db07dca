"""The JSON API under /api/v1. Its routes and the shapes that they answer with are public."""

from roundwise.web.api import description

ROUTERS = (*description.DESCRIBED, description.router)
