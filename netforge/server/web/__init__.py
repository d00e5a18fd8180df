"""The HTTP side: the routes, the limits in front of them, and the site's pages."""
