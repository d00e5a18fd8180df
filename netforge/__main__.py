"""`python -m netforge`."""

from netforge.cli import main

if __name__ == "__main__":
    main()
