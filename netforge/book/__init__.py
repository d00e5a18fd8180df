"""Puzzle books: from a recipe, to sections of puzzles, to a plan of pages, to PDF."""
