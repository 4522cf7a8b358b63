billy-laughs = Ha ha!
billy-sulks = Hmph!
