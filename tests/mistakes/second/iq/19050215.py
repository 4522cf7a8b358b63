def split_gestures(line):
    words = []
    now = ""
    for ch in line:
        if now == "IQ" or len(now) == 7:
            words.append(now)
            now = ""
        now += ch
    return words


def main():
    hong = split_gestures(input().strip())
    table = {
        "IQ": (1, 0),
        "ATTACK1": (-1, 1), "ATTACK2": (-2, 2), "ATTACK3": (-3, 3),
        "DEFEND1": (-1, 1), "DEFEND2": (-1, 2), "DEFEND3": (-2, 3),
    }
    energy = [0, 0]
    shown = []
    for hers in hong:
        done = len(shown)
        his = "IQ"
        if done == 1:
            his = "DEFEND1"
        elif done == 2 and hong[1] == "IQ":
            his = "DEFEND2"
        elif energy[0] > 2:
            his = "ATTACK3"
        elif energy[1] > 1:
            his = "DEFEND2"
        shown.append(his)
        energy[0] += table[his][0]
        energy[1] += table[hers][0]
        diff = table[his][1] - table[hers][1]
        if diff > 0 and his.startswith("A"):
            return shown, "MING"
        if diff < 0 and hers.startswith("A"):
            return shown, "HONG"
    return shown, "UNDECIDED"


x, y = main()
print(*x, sep="")
print(y)
