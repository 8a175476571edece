# Right: 1 is floor, 9 is the goal, the start is the top left.
field = [[1, 1, 1, 0, 1], [0, 0, 1, 1, 1], [0, 0, 0, 0, 9]]


def flood(r, c):
    if (r >= 0 and r <= len(field) - 1) and (c >= 0 and c <= len(field[0]) - 1):
        if field[r][c] == 9:
            print("llegamos")
        elif field[r][c] == 1:
            field[r][c] = 0
            for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):
                flood(r + a, c + b)


flood(0, 0)
