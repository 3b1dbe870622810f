"""Pots, as a student would solve it in Python."""
a, b, c = map(int, input().split())
paths = {(0, 0): []}
queue = [(0, 0)]
for x, y in queue:
    if c in (x, y):
        print(len(paths[x, y]), *paths[x, y], sep="\n")
        break
    to_y, to_x = min(x, b - y), min(y, a - x)
    for name, state in [
        ("FILL(1)", (a, y)), ("FILL(2)", (x, b)), ("DROP(1)", (0, y)), ("DROP(2)", (x, 0)),
        ("POUR(1,2)", (x - to_y, y + to_y)), ("POUR(2,1)", (x + to_x, y - to_x)),
    ]:
        if state not in paths:
            paths[state] = paths[x, y] + [name]
            queue.append(state)
else:
    print("impossible")
