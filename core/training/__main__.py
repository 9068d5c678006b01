"""Train the master at one game, and write its tables into resources/tables."""

import argparse

import numpy as np

import resources
from core.players.master.arrays import Tables
from core.training import cribbage, gin

_COURSES = {"gin": (gin.train, gin.ROUNDS), "cribbage": (cribbage.train, cribbage.ROUNDS)}


def main() -> None:
    parser = argparse.ArgumentParser("python -m core.training", description=__doc__)
    parser.add_argument("game", choices=_COURSES)
    parser.add_argument("--seed", type=int, default=1985)
    arguments = parser.parse_args()
    train, rounds = _COURSES[arguments.game]
    tables: Tables = {}
    for done, tables in enumerate(train(np.random.default_rng(arguments.seed)), 1):  # noqa: B007
        print(f"round {done} of {rounds}", end="\r", flush=True)
    narrow = {name: it.astype("f4") if it.dtype == "f8" else it for name, it in tables.items()}
    file = resources.path(f"tables/{arguments.game}.npz")
    np.savez_compressed(file, allow_pickle=False, **narrow)
    print(f"\nwrote {file}")


if __name__ == "__main__":
    main()
