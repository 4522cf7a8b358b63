print("START", flush=True)
n = int(input())
rows = [list(map(int, input().split())) for _ in range(n)]
totals = {x: sum(row) + sum(column) for x, (row, column) in enumerate(zip(rows, zip(*rows)), 1)}
while True:
    pick = max(totals, key=totals.get)
    print("PICK", pick, flush=True)
    reply = input()
    if reply == "END":
        break
    del totals[pick], totals[int(reply)]
