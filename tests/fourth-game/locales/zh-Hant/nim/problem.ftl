### The problem of Nim.

problem-nim-teaser = 輪流拿石子，誰拿到最後一顆誰贏。
problem-nim-topics = 賽局 · 找規律
problem-nim-story = 兩人面前有一堆石子。
problem-nim-rules = 兩人輪流拿 1 到 3 顆，拿到最後一顆的人贏。
problem-nim-input = 石子的數量。
problem-nim-output = 雙方都不失誤時每回合拿的數量，以及贏家。
