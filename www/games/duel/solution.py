# en: dir is 1 facing right, -1 facing left.
# zh-Hans: dir 为 1 表示向右，-1 表示向左。
# zh-Hant: dir 是 1 表示朝右，-1 表示朝左。
def walk(cell, dir, stride):
    for i in range(stride):
        if cell + dir < 1 or cell + dir > 19:
            dir = -dir
        cell += dir
    return cell, dir


# en: Weights in tenths keep the numbers whole.
# zh-Hans: 系数都乘以 10，就只用整数计算。
# zh-Hant: 係數都乘上 10，就只需要整數運算。
def attack(power, life):
    return power * (life + 10) // 1000


n = int(input())
for i in range(2):
    letter, *words = input().split()
    cell, force, skill, life = map(int, words)
    if letter == "X":
        x_cell = cell
        x_life = life
        x_power = 5 * force + 5 * skill
    else:
        z_cell = cell
        z_life = life
        z_power = 2 * force + 8 * skill

x_dir = 1
z_dir = 1
for step in range(1, n + 1):
    both_alive = x_life > 0 and z_life > 0
    if both_alive and x_cell == z_cell:
        x_hit = attack(x_power, x_life)
        z_hit = attack(z_power, z_life)
        x_life -= z_hit
        z_life -= x_hit
    if x_life > 0:
        x_cell, x_dir = walk(x_cell, x_dir, 1)
    if z_life > 0:
        z_cell, z_dir = walk(z_cell, z_dir, 2)

print("X", x_cell, x_life)
print("Z", z_cell, z_life)
