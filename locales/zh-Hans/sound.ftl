sound = 开关声音
sound-turn-on = 打开声音
sound-turn-off = 关闭声音
