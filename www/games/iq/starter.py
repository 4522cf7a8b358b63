# en: Hong's gestures, run together, such as IQIQATTACK1.
# zh-Hans: 小红的手势，连在一起，例如 IQIQATTACK1。
# zh-Hant: 小紅的手勢，全部連在一起，例如 IQIQATTACK1。
hong = input().strip()

# en: Your turn: cut it into gestures, and play each turn.
# zh-Hans: 轮到你了：把它切成一个个手势，逐回合模拟。
# zh-Hant: 換你了：把它切成一個個手勢，一回合一回合模擬。
# en: Print Ming's gestures on one line, then MING or HONG.
# zh-Hans: 第一行输出小明的手势，第二行输出 MING 或 HONG。
# zh-Hant: 第一行印出小明的手勢，第二行印出 MING 或 HONG。
