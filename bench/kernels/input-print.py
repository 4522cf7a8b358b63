for _ in range(500000):
    print(int(input()) + 1)
