"""Net's grids. Each is a repeating unit of polygons, from which all else is worked out."""
