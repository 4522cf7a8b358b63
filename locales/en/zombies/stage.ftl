billy-laughs = Ha ha!
billy-boasts = I win!
billy-sulks = Hmph!
