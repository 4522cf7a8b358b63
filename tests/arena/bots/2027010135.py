# bot: 攒够再说
def choose(turn, mine, theirs, their_last):
    chu = "IQ"
    # 气不到3就一直攒
    while mine < 3:
        chu = "IQ"
    if mine >= 3:
        chu = "ATTACK3"
    return chu
