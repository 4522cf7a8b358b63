billy-laughs = 哈哈！
billy-sulks = 哼！
