billy-laughs = 哈哈！
billy-boasts = 我赢啦！
billy-sulks = 哼！
