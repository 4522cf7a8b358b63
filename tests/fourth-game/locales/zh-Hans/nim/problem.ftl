### The problem of Nim.

problem-nim-teaser = 轮流取石子，谁取到最后一颗谁赢。
problem-nim-topics = 博弈 · 找规律
problem-nim-story = 两人面前有一堆石子。
problem-nim-rules = 两人轮流取 1 到 3 颗，取到最后一颗的人赢。
problem-nim-input = 石子的数量。
problem-nim-output = 双方都不失误时每回合取的数量，以及赢家。
