line = input().strip()
p = 0
huihe = 0
ming = 0
hong = 0
shang = None
jieguo = 'UNDECIDED'
chu = []
while p < len(line):
    huihe += 1
    if line[p] == 'I':
        hz, hd = 'IQ', 0
        p += 2
    else:
        hz, hd = line[p:p+6], int(line[p+6])
        p += 7

    if huihe == 1:
        mz, md = 'IQ', 0
    elif huihe == 2:
        mz, md = 'DEFEND', 1
    elif huihe == 3 and shang == 'IQ':
        mz, md = 'DEFEND', 2
    elif ming >= 3:
        mz, md = 'ATTACK', 3
    elif hong >= 2:
        mz, md = 'DEFEND', 2
    else:
        mz, md = 'IQ', 0

    if mz == 'ATTACK' and md > hd:
        jieguo = 'MING'
        break
    if hz == 'ATTACK' and hd > md:
        jieguo = 'HONG'
        break
    chu.append(mz + str(md) if md else mz)

    ming += {'IQ': 1, 'ATTACK': -3, 'DEFEND': -1}[mz]
    if hz == 'IQ':
        hong += 1
    elif hz == 'ATTACK':
        hong -= hd
    else:
        hong -= max(1, hd - 1)
    shang = hz
print(''.join(chu))
print(jieguo)
