COST = {"IQ": -1, "ATTACK1": 1, "ATTACK2": 2, "ATTACK3": 3,
        "DEFEND1": 1, "DEFEND2": 1, "DEFEND3": 2}

def judge(m, h):
    """返回赢家，没有就返回None"""
    if m[0] == "A" and h[0] == "A":
        if m == h:
            return None
        return "HONG" if m > h else "MING"
    if m[0] == "A" and (h == "IQ" or h[6] < m[6]):
        return "MING"
    if h[0] == "A" and (m == "IQ" or m[6] < h[6]):
        return "HONG"
    return None

def think(history, a, b):
    if len(history) == 0:
        return "IQ"
    if len(history) == 1:
        return "DEFEND1"
    if len(history) == 2 and history[1] == "IQ":
        return "DEFEND2"
    if a >= 3:
        return "ATTACK3"
    if b >= 2:
        return "DEFEND2"
    return "IQ"

if __name__ == "__main__":
    text = open("in.txt").read().strip()
    history = []
    a = b = 0
    w = None
    while text and not w:
        k = 2 if text.startswith("IQ") else 7
        h, text = text[:k], text[k:]
        m = think(history, a, b)
        print(m, end="")
        a -= COST[m]
        b -= COST[h]
        history.append(h)
        w = judge(m, h)
    print()
    print(w)
