# bot: 奶茶三分糖
def choose(turn,mine,theirs,their_last):
    if mine==0:
        if theirs==0:
            return 'IQ'
        else:
            return 'DEFEND1'
    elif mine==1:
        if theirs==0:
            return 'IQ'
        elif theirs==1:
            if turn%3==0:
                return 'ATTACK1'
            return 'DEFEND1'
        elif theirs==2:
            'DEFEND2'
        else:
            return 'ATTACK1'
    else:
        return 'ATTACK2'
