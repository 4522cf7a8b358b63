from lib1859 import *

def read_board(n):
    board = []
    for r in range(n):
        row = []
        for c in range(n):
            row.append(Billy_Tells_You_Aij(r + 1, c + 1))
        board.append(row)
    return board

Billy_Starts_The_Game()
size = Billy_Tells_You_N()
board = read_board(size)
total = []
for k in range(size):
    total.append(sum(board[k]) + sum(row[k] for row in board))

order = list(range(size))
sorted(order, key=lambda k: -total[k])
while len(order) > 0:
    first = order.pop(0)
    reply = You_Choose(first)
    order.remove(reply - 1)
