"""The ZX Spectrum 48K, its files, and the cribbage program that runs on it."""
