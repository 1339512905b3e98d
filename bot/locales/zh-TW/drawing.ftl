no-pictures = 圖片暫時無法產生。請再試一次，還是不行就會改用文字顯示。
alt-payments = 誰付給誰多少分，以及每筆的算法。
alt-records = 這位玩家胡過的好牌。在 /mahjong settings 裡開啟文字模式，可以看文字版。
