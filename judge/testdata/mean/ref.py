"""Prints the mean of N numbers."""
n = int(input())
print("%.9f" % (sum(map(int, input().split())) / n))
