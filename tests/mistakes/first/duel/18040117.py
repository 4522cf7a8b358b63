f = open('in.txt')
hang = []
for l in f:
    if l.strip() != '':
        hang.append(l.split())
f.close()
g = open('18040117.txt', 'w')

for z in range(len(hang) // 3):
    bushu = int(hang[3*z][0])
    for h in hang[3*z+1], hang[3*z+2]:
        if h[0] == 'X':
            xu_wei = int(h[1])
            xu_nei = int(h[2])
            xu_wu = int(h[3])
            xu_xue = int(h[4])
        if h[0] == 'Z':
            zhu_wei = int(h[1])
            zhu_nei = int(h[2])
            zhu_wu = int(h[3])
            zhu_xue = int(h[4])
    xu_xiang = '右'
    zhu_xiang = '右'
    xu_gong = (xu_nei + xu_wu) * (xu_xue + 10) // 200
    zhu_gong = (zhu_nei + zhu_wu * 4) * (zhu_xue + 10) // 500
    for i in range(bushu):
        if xu_wei == zhu_wei:
            if xu_xue > 0 and zhu_xue > 0:
                xu_xue = xu_xue - zhu_gong
                zhu_xue = zhu_xue - xu_gong
        if xu_xue > 0:
            if xu_wei == 19:
                xu_xiang = '左'
            elif xu_wei == 1:
                xu_xiang = '右'
            if xu_xiang == '右':
                xu_wei = xu_wei + 1
            else:
                xu_wei = xu_wei - 1
        if zhu_xue > 0:
            for j in range(2):
                if zhu_wei == 19:
                    zhu_xiang = '左'
                elif zhu_wei == 1:
                    zhu_xiang = '右'
                if zhu_xiang == '右':
                    zhu_wei = zhu_wei + 1
                else:
                    zhu_wei = zhu_wei - 1
    g.write('X ' + str(xu_wei) + ' ' + str(xu_xue) + '\n')
    g.write('Z ' + str(zhu_wei) + ' ' + str(zhu_xue) + '\n')
g.close()
