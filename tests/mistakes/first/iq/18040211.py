xm = 0
xh = 0
zhao = []

def chuzhao(n):
    if n == 1:
        xm += 1
        return ('IQ', 0)
    if n == 2:
        xm -= 1
        return ('DEFEND', 1)
    if n == 3 and zhao[1][0] == 'IQ':
        xm -= 1
        return ('DEFEND', 2)
    if xm >= 3:
        xm -= 3
        return ('ATTACK', 3)
    if xh >= 2:
        xm -= 1
        return ('DEFEND', 2)
    xm += 1
    return ('IQ', 0)

t = ''
for c in input().strip():
    if c.isdigit():
        zhao.append((t, int(c)))
        t = ''
    elif c == 'Q':
        zhao.append(('IQ', 0))
        t = ''
    else:
        t += c

n = 0
for lei, ji in zhao:
    n += 1
    l, j = chuzhao(n)
    print(l if j == 0 else l + str(j), end='')
    if l == 'ATTACK' and j > ji:
        print('\nMING')
        break
    if lei == 'ATTACK' and ji > j:
        print('\nHONG')
        break
    if lei == 'IQ':
        xh += 1
    elif lei == 'ATTACK':
        xh -= ji
    else:
        xh -= max(1, ji - 1)
else:
    print('\nUNDECIDED')
