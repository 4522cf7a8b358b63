s = input().strip()
s = s.replace('IQ', 'IQ ').replace('1', '1 ').replace('2', '2 ').replace('3', '3 ')
hong = s.split()
me = 0
he = 0
out = ''
win = 'UNDECIDED'
for i in range(len(hong)):
    h = hong[i]
    if i == 0:
        m = 'IQ'
    elif i == 1:
        m = 'DEFEND1'
    elif i == 2 and hong[1] == 'IQ':
        m = 'DEFEND2'
    elif me >= 3:
        m = 'ATTACK3'
    elif he >= 2:
        m = 'DEFEND2'
    else:
        m = 'IQ'
    out += m
    if m == 'IQ':
        me += 1
    elif m == 'ATTACK3':
        me -= 3
    else:
        me -= 1
    if h == 'IQ':
        he += 1
    elif h == 'DEFEND1' or 'DEFEND2':
        he -= 1
    elif h == 'DEFEND3':
        he -= 2
    else:
        he -= int(h[6])
    if m == 'ATTACK3' and h[-1] != '3':
        win = 'MING'
        break
    if h[0] == 'A' and (m == 'IQ' or h[-1] > m[-1]):
        win = 'HONG'
        break
print(out)
print(win)
