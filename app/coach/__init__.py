"""The coach in the window: hints, warnings, the review and the analyser."""
