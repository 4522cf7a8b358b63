line = input()
moves = []
i = 0
while i < len(line):
    if line[i] == 'I':
        moves.append(('IQ', ''))
        i += 2
    else:
        moves.append((line[i:i+6], line[i+6]))
        i += 7

e_ming, e_hong = 0, 0
turn = 0
for kind, num in moves:
    turn += 1
    if turn == 2:
        my = 'DEFEND1'
    elif turn == 3 and moves[1][0] == 'IQ':
        my = 'DEFEND2'
    elif e_ming >= 3:
        my = 'ATTACK3'
    elif e_hong >= 2:
        my = 'DEFEND2'
    else:
        my = 'IQ'
    print(my, end='')
    if my == 'IQ':
        e_ming += 1
    else:
        e_ming -= 3 if my == 'ATTACK3' else 1
    if kind == 'IQ':
        e_hong += 1
    elif kind == 'ATTACK':
        e_hong -= int(num)
    else:
        e_hong -= 2 if num == '3' else 1
print()
# 最后一回合谁出手谁赢
if moves[-1][0] == 'ATTACK':
    print('HONG')
else:
    print('MING')
