# bot: 翻旧账
# 在以前的记录里找和现在最像的一段，看他接下来出了什么
history = []
price = {"IQ": 0, "ATTACK1": 1, "ATTACK2": 2, "ATTACK3": 3,
         "DEFEND1": 0, "DEFEND2": 1, "DEFEND3": 2}
kezhi = {
    "IQ": ["ATTACK1"],
    "ATTACK1": ["ATTACK2", "DEFEND1"],
    "ATTACK2": ["ATTACK3", "DEFEND2"],
    "ATTACK3": ["DEFEND3"],
    "DEFEND1": ["ATTACK2"],
    "DEFEND2": ["ATTACK3"],
    "DEFEND3": [],
}


def choose(turn, mine, theirs, their_last):
    history.append(their_last)
    score = {}
    for i in range(len(history) - 1):
        k = 0
        while k < 4 and k <= i and history[i - k] == history[-1 - k]:
            k += 1
        after = history[i + 1]
        if k > 0 and after != "NONE" and price[after] <= theirs:
            score[after] = score.get(after, 0) + k * k
    if score:
        guess = max(score, key=score.get)
    else:
        guess = "ATTACK1" if theirs else "IQ"
    for g in kezhi[guess]:
        if price[g] <= mine:
            return g
    return "IQ"
