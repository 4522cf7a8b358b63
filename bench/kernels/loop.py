total = 0
for i in range(5000000):
    total = (total + i * i) % 1000000007
print(total)
