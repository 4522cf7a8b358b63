# bot: 缩头乌龟
# 只要我不出手就没有破绽

def choose(turn, mine, theirs, their_last):
    return "DEFEND1"
