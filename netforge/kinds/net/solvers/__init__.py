"""Two solvers that share no rules, `logic` and `search`, and what is built on them."""
