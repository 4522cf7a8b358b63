product = 1
for i in range(1, 40000):
    product *= i
print(product.bit_length())
