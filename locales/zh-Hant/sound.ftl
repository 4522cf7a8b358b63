sound = 開關音效
sound-turn-on = 開啟音效
sound-turn-off = 關閉音效
