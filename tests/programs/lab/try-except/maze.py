# homework 7 recursion
maze = []
file = open("map.txt")
for line in file:
    if line.strip() != "":
        maze.append(list(line.strip()))
file.close()

visited = []


def explore(row, col):
    try:
        if maze[row][col] == "1":
            return []
    except IndexError:
        return []  # fell off the maze
    if [row, col] in visited:
        return []
    visited.append([row, col])
    print("Trying row", row, "col", col)
    if row == len(maze) - 1 and col == len(maze[0]) - 1:
        return [[row, col]]
    for step in [[1, 0], [0, 1], [-1, 0], [0, -1]]:
        rest = explore(row + step[0], col + step[1])
        if rest != []:
            return [[row, col]] + rest
    print("Dead end, going back")
    return []


answer = explore(0, 0)
if answer == []:
    print("This maze is impossible!")
else:
    print("Yay, made it! Here is the way:")
    print(answer)
