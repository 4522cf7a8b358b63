import re


def level(g):
    if g == 'IQ':
        return 0
    return int(g[6])


def change(g):
    if g == 'IQ':
        return 1
    if 'ATTACK' in g:
        return -level(g)
    return -2 if level(g) == 3 else -1


def choose(turn, last, mine, hers):
    if turn == 0:
        return 'IQ'
    if turn == 1:
        return 'DEFEND1'
    if turn == 3 and last == 'IQ':
        return 'DEFEND2'
    if mine >= 3:
        return 'ATTACK3'
    if hers >= 2:
        return 'DEFEND2'
    return 'IQ'


def hit(one, other):
    if 'ATTACK' not in one:
        return False
    if 'DEFEND' in other:
        return level(one) >= level(other)
    return level(one) > level(other)


def main():
    moves = re.findall(r'IQ|ATTACK\d', input())
    mine = hers = 0
    last = ''
    shown = []
    winner = 'UNDECIDED'
    for turn, g in enumerate(moves):
        m = choose(turn, last, mine, hers)
        shown.append(m)
        if hit(m, g):
            winner = 'MING'
            break
        if hit(g, m):
            winner = 'HONG'
            break
        mine += change(m)
        hers += change(g)
        last = g
    print(''.join(shown))
    print(winner)


main()
