"""Yongfeng chongguan mahjong (永丰冲关)."""
