"""Speed, measured as ratios within one run. `make bench` runs it all."""
