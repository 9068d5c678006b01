"""The master at cribbage: a search of the whole play, and tables for the rest."""
