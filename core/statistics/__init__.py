"""What games add up to: each side's figures, runs of results, and the luck of the cards."""
