ming_e = 0
hong_e = 0


# 小明出招
def choose(turn, last):
    if turn == 1:
        return "IQ", 0
    if turn == 2:
        return "DEFEND", 1
    if turn == 3 and last == "IQ":
        return "DEFEND", 2
    if ming_e >= 3:
        return "ATTACK", 3
    if hong_e >= 2:
        return "DEFEND", 2
    return "IQ", 0


# 结算能量
def settle(mk, mn, hk, hn):
    global ming_e
    if mk == "IQ":
        ming_e = ming_e + 1
    elif mk == "ATTACK":
        ming_e = ming_e - mn
    else:
        ming_e = ming_e - 1
    if hk == "IQ":
        hong_e = hong_e + 1
    elif hk == "ATTACK":
        hong_e = hong_e - hn
    elif hn == 3:
        hong_e = hong_e - 2
    else:
        hong_e = hong_e - 1


text = input().strip()
pos = 0
turn = 0
last = ""
answer = ""
who = "UNDECIDED"
while pos < len(text) and who == "UNDECIDED":
    turn = turn + 1
    if text[pos:pos + 2] == "IQ":
        hk, hn = "IQ", 0
        pos = pos + 2
    else:
        hk, hn = text[pos:pos + 6], int(text[pos + 6])
        pos = pos + 7
    mk, mn = choose(turn, last)
    answer = answer + mk
    if mn > 0:
        answer = answer + str(mn)
    settle(mk, mn, hk, hn)
    if mk == "ATTACK" and mn > hn:
        who = "MING"
    elif hk == "ATTACK" and hn > mn:
        who = "HONG"
    last = hk
print(answer)
print(who)
