import sys
lu = list(range(1, 20)) + list(range(18, 1, -1))   # 来回一圈
d = sys.stdin.read().split()
for s in range(0, len(d), 11):
    n = int(d[s])
    A = list(map(int, d[s+2:s+6]))
    B = list(map(int, d[s+7:s+11]))
    if d[s+1] != 'X':
        A, B = B, A
    i = A[0] - 1
    j = B[0] - 1
    for t in range(n):
        if i == j and A[3] > 0 and B[3] > 0:
            a = (A[1]*5 + A[2]*5) * (A[3]+10) // 1000
            b = (B[1]*2 + B[2]*8) * (B[3]+10) // 1000
            A[3] -= b
            B[3] -= a
        if A[3] > 0:
            i = (i+1) % len(lu)
        if B[3] > 0:
            j = (j+2) % len(lu)
    print(f"X {lu[i]} {B[3]}")
    print(f"Z {lu[j]} {B[3]}")
