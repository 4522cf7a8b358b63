import re
s = input()
hong = re.findall(r'IQ|ATTACK\d|DEFEND\d', s)
me = 0
her = 0
ans = ''
win = ''
for i, h in enumerate(hong):
    if i == 0:
        m = 'IQ'
    elif i == 1:
        m = 'DEFEND1'
    elif i == 2 and hong[1] == 'IQ':
        m = 'DEFEND2'
    elif me >= 3:
        m = 'ATTACK3'
    elif her >= 2:
        m = 'DEFEND2'
    else:
        m = 'IQ'
    ans += m
    # 小明的IQ
    if m == 'IQ':
        me += 1
    elif m == 'ATTACK3':
        me -= 3
    else:
        me -= 1
    # 小红的IQ
    if h == 'IQ':
        her += 1
    elif h == 'DEFEND3':
        her -= 2
    elif 'DEFEND' in h:
        her -= 1
    lm = 0 if m == 'IQ' else int(m[-1])
    lh = 0 if h == 'IQ' else int(h[-1])
    if 'ATTACK' in m and lm > lh:
        win = 'MING'
        break
    if 'ATTACK' in h and lh > lm:
        win = 'HONG'
        break
print(ans)
print(win)
