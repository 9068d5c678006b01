"""Smoke tests: the downloads in dist/, installed away from the checkout and used."""
