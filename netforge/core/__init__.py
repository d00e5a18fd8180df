"""The plumbing: random numbers, hashing, checks, errors and progress. It knows no puzzle."""
