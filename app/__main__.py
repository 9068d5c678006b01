"""`python -m app` is the same as `knock-and-peg`."""

from app.main import main

if __name__ == "__main__":
    raise SystemExit(main())
