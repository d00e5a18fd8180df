"""A few shapes, and the back ends that turn them into SVG, PNG and PDF."""
