import random

input()
print(random.randrange(1000))
