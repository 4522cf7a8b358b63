billy-laughs = 哈哈！
billy-boasts = 我贏啦！
billy-sulks = 哼！
