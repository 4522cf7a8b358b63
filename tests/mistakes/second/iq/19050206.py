import re

a = re.findall(r'IQ|ATTACK\d|DEFEND\d', input())
cost = {'IQ': -1, 'ATTACK1': 1, 'ATTACK2': 2, 'ATTACK3': 3, 'DEFEND1': 1, 'DEFEND2': 1, 'DEFEND3': 2}
xm = xh = 0
r = 'UNDECIDED'
for n, h in enumerate(a, 1):
    if n == 1: m = 'IQ'
    elif n == 2: m = 'DEFEND1'
    elif n == 3 and a[1] == 'IQ': m = 'DEFEND2'
    elif xm >= 3: m = 'ATTACK3'
    elif xh >= 2: m = 'DEFEND2'
    else: m = 'IQ'
    if m == 'ATTACK3' and h not in ('ATTACK3', 'DEFEND3'):
        r = 'MING'
        break
    if h[0] == 'A' and (m == 'IQ' or m[-1] < h[-1]):
        r = 'HONG'
        break
    print(m, end='')
    xm -= cost[m]
    xh -= cost[h]
print()
print(r)
