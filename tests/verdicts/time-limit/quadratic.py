a, b = map(int, input().split())
seen = list(range(300000))
print(a + b + sum(-n - 1 in seen for n in seen))
