def attack(a, b):
    return 1//2*a + 1//2*b


def unused():
    return 0


force, skill = map(int, input().split())
life = [100, 90]
for turn in range(3):
    hit = attack(force, skill)
    if turn == 1:
        life[0] -= hit
    if hit > 10:
        life[1] = 0
    if life[0] > 0:
        continue
    life[1] += 5
print("X", life[0])
