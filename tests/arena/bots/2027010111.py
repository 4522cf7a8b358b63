# bot: Lucky Dice
from random import choices

MOVES = ["IQ", "ATTACK1", "ATTACK2", "ATTACK3", "DEFEND1", "DEFEND2", "DEFEND3"]
COST = [0, 1, 2, 3, 0, 1, 2]


def choose(turn, mine, theirs, their_last):
    """Weighted random. I tuned the numbers by hand."""
    if mine == theirs == 0:
        return "IQ"
    w = [4, 2, 4, 8, 4 * (theirs >= 1), 3 * (theirs >= 2), 2 * (theirs >= 3)]
    w = [x if c <= mine else 0 for x, c in zip(w, COST)]
    return choices(MOVES, weights=w)[0]


if __name__ == "__main__":
    while True:
        m, t = map(int, input("mine theirs: ").split())
        print(choose(2, m, t, "IQ"))
