"""Why someone counted a hand differently."""
