no-pictures = 图片暂时画不出来。请再试一次，还不行会改用文字显示。
alt-payments = 谁付给谁多少分，以及每笔的算法。
alt-records = 这位玩家胡过的好牌。在 /mahjong settings 里打开文字模式，可以看文字版。
