counts = {}
for i in range(2000000):
    key = i * 7919 % 500009
    counts[key] = counts.get(key, 0) + 1
print(len(counts))
