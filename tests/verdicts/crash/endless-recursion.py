def height(n):
    return max(height(m) for m in [n + 1])


height(0)
