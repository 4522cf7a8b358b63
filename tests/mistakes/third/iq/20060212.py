me = 0
she = 0

def update(x, y):
    global me
    if x == "IQ":
        me = me + 1
    elif x == "ATTACK3":
        me = me - 3
    if y == "IQ":
        she = she + 1
    elif y in ["ATTACK1", "DEFEND1", "DEFEND2"]:
        she = she - 1
    elif y in ["ATTACK2", "DEFEND3"]:
        she = she - 2
    else:
        she = she - 3

beat = {
    "ATTACK1": ["IQ"],
    "ATTACK2": ["IQ", "ATTACK1", "DEFEND1"],
    "ATTACK3": ["IQ", "ATTACK1", "ATTACK2", "DEFEND1", "DEFEND2"],
}

lst = []
word = ""
for ch in input():
    word = word + ch
    if ch in "Q123":
        lst.append(word)
        word = ""

n = 0
for y in lst:
    n = n + 1
    x = "IQ"
    if n == 2:
        x = "DEFEND1"
    elif n == 3 and lst[1] == "IQ":
        x = "DEFEND2"
    elif me >= 3:
        x = "ATTACK3"
    elif she >= 2:
        x = "DEFEND2"
    print(x, end="")
    if x in beat and y in beat[x]:
        print("\nMING")
        break
    if y in beat and x in beat[y]:
        print("\nHONG")
        break
    update(x, y)
else:
    print("\nUNDECIDED")
