# 每种手势: [能量变化, 攻击力, 防御力]
biao = {
    'IQ': [1, 0, 0],
    'ATTACK1': [-1, 1, 1],
    'ATTACK2': [-2, 2, 2],
    'ATTACK3': [-3, 3, 3],
    'DEFEND1': [-1, 0, 1],
    'DEFEND2': [-1, 0, 2],
    'DEFEND3': [-2, 0, 3],
}
text = input()
for k in biao:
    text = text.replace(k, k + ',')
shuru = text.split(',')[:-1]

ming = []
hong = ming

def nl(lst):
    return sum(biao[x][0] for x in lst)

cha = 0
for now in shuru:
    r = len(ming) + 1
    if r == 1:
        c = 'IQ'
    elif r == 2:
        c = 'DEFEND1'
    elif r == 3 and hong[-1] == 'IQ':
        c = 'DEFEND2'
    elif nl(hong) >= 3:
        c = 'ATTACK3'
    elif nl(hong) >= 2:
        c = 'DEFEND2'
    else:
        c = 'IQ'
    ming.append(c)
    hong.append(now)
    if biao[c][1] > biao[now][2]:
        cha = 1
    elif biao[now][1] > biao[c][2]:
        cha = -1
    if cha:
        break

print(''.join(ming))
print(['UNDECIDED', 'HONG', 'MING'][cha])
