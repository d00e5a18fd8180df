"""The solving engine that every kind builds on: levels, climbs, explanations and counting."""
