print(sum(str(i) == str(i)[::-1] or "11" in f"{i}{i}" for i in range(2000000)))
