from lib1859 import *


def read_board(n):
    board = [[0] * n] * n
    for r in range(n):
        for c in range(n):
            board[r][c] = Billy_Tells_You_Aij(r + 1, c + 1)
    return board


def score(board, k):
    return sum(board[k - 1]) + sum(row[k - 1] for row in board)


Billy_Starts_The_Game()
size = Billy_Tells_You_N()
A = read_board(size)
free = sorted(range(1, size + 1), key=lambda k: score(A, k), reverse=True)
while len(free) > 0:
    pick = free.pop(0)
    reply = You_Choose(pick)
