while True:
    try:
        line = input()
    except EOFError:
        break
    if line.strip() == '':
        continue
    N = int(line)
    for i in range(2):
        a = input().split()
        b = [int(a[1]), int(a[2]), int(a[3]), a[4]]
        if a[0] == 'X':
            xu = b
        else:
            zhu = b
    xu_right = True
    zhu_right = True
    count = 0
    while count < N:
        count += 1
        if xu[3] > 0 and zhu[3] > 0 and xu[0] == zhu[0]:
            xu_att = int((5*xu[1] + 5*xu[2]) * (xu[3]+10) / 1000)
            zhu_att = int((2*zhu[1] + 8*zhu[2]) * (xu[3]+10) / 1000)
            xu[3] -= zhu_att
            zhu[3] -= xu_att
        if xu[3] > 0:
            if xu[0] == 19:
                xu_right = False
            if xu[0] == 1:
                xu_right = True
            if xu_right:
                xu[0] += 1
            else:
                xu[0] -= 1
        if zhu[3] > 0:
            if zhu_right:
                if zhu[0] == 19:
                    zhu[0] = 17
                    zhu_right = False
                elif zhu[0] == 18:
                    zhu_right = False
                else:
                    zhu[0] += 2
            else:
                if zhu[0] == 1:
                    zhu[0] = 3
                    zhu_right = True
                elif zhu[0] == 2:
                    zhu_right = True
                else:
                    zhu[0] -= 2
    print('X', xu[0], xu[3])
    print('Z', zhu[0], zhu[3])
