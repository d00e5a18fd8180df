"""This package has the HTTP routes, the limits in front of them, and the site's pages."""
