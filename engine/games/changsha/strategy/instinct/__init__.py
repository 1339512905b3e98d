"""Changsha's instinct: two small nets. `tools/fit_instinct.py` trains them on the same inputs."""
