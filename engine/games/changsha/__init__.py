"""Changsha mahjong (长沙麻将)."""
