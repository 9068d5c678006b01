"""The authentic view: an emulated machine, and the host's end of its link."""
