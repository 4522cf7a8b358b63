n = int(input())
# en: Either hero may come first.
# zh-Hans: 两位侠客谁在前都有可能。
# zh-Hant: 兩位俠客誰在前面都有可能。
for _ in range(2):
    letter, *numbers = input().split()
    if letter == "X":
        x_cell, x_force, x_skill, x_life = map(int, numbers)
    else:
        z_cell, z_force, z_skill, z_life = map(int, numbers)

# en: Your turn: play the n steps here.
# zh-Hans: 轮到你了：在这里模拟 n 步。
# zh-Hant: 換你了：在這裡模擬 n 步。

print("X", x_cell, x_life)
print("Z", z_cell, z_life)
