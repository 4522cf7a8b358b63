# 小许飞刀和朱留香
shuju = open("in.txt").read().split()
jieguo = open("18040102.txt", "w")
k = 0
while k < len(shuju):
    n = int(shuju[k])
    k += 1
    for t in range(2):
        if shuju[k] == "X":
            wz1, nl1, wy1, sm1 = map(int, shuju[k+1:k+5])
        else:
            wz2, nl2, wy2, sm2 = map(int, shuju[k+1:k+5])
        k += 5
    fx1 = 1
    fx2 = 2
    for i in range(1, n):
        # 打架
        if wz1 == wz2 and sm1 > 0 and sm2 > 0:
            gj1 = (nl1 + wy1) * (sm1 + 10) // 200
            sm2 = sm2 - gj1
            gj2 = (nl2 + 4 * wy2) * (sm2 + 10) // 500
            sm1 = sm1 - gj2
        # 走路
        if sm1 > 0:
            if wz1 + fx1 > 19 or wz1 + fx1 < 1:
                fx1 = -fx1
            wz1 += fx1
        if sm2 > 0:
            wz2 += fx2
            if wz2 > 19:
                wz2 = 38 - wz2
                fx2 = -2
            elif wz2 < 1:
                wz2 = 2 - wz2
                fx2 = 2
    print("X", wz1, sm1, file=jieguo)
    print("Z", wz2, sm2, file=jieguo)
jieguo.close()
