import re

def nengliang(k, d):
    if k == 'IQ':
        return 1
    if k == 'ATTACK':
        return -d
    return [0, -1, -1, -2][d]

hs = [(k, int(d or 0)) for k, d in re.findall('(IQ|ATTACK|DEFEND)([123]?)', input())]
em = eh = 0
out = []
jieguo = 'UNDECIDED'
for t, h in enumerate(hs, 1):
    guize = [(t == 1, ('IQ', 0)),
             (t == 2, ('DEFEND', 1)),
             (t == 3 and hs[1][0] == 'IQ', ('DEFEND', 2)),
             (em >= 3, ('ATTACK', 3)),
             (eh >= 2, ('DEFEND', 2)),
             (True, ('IQ', 0))]
    m = [g for ok, g in guize if ok][0]   # 第一条满足的
    out.append(m[0] + (str(m[1]) if m[1] else ''))
    em += nengliang(*m)
    eh += nengliang(*h)
    if m[0] == 'ATTACK' and m[1] > h[1]:
        jieguo = 'MING'
        break
    if h[0] == 'ATTACK' and h[1] > m[1]:
        jieguo = 'HONG'
        break
print(''.join(out))
print(jieguo)
