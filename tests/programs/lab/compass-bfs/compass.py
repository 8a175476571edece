import sys
from queue import Queue

MOVES = {"north": (-1, 0), "south": (1, 0), "east": (0, 1), "west": (0, -1)}

lines = sys.stdin.read().splitlines()
for y in range(len(lines)):
    for x in range(len(lines[y])):
        if lines[y][x] == "S":
            start = (y, x)
        elif lines[y][x] == "E":
            end = (y, x)

print("Welcome to the maze navigator")
todo = Queue()
todo.put(start)
how = {start: None}
while not todo.empty():
    y, x = todo.get()
    for name, (dy, dx) in MOVES.items():
        new = (y + dy, x + dx)
        if lines[y + dy][x + dx] != "#" and new not in how:
            how[new] = ((y, x), name)
            todo.put(new)

directions = []
spot = end
while spot != start:
    spot, name = how[spot]
    directions.append(name)
directions.reverse()

if len(directions) == 0:
    print("I couldn't find any way through.")
else:
    print("From the start go:", ", ".join(directions))
    print("That is", len(directions), "moves altogether.")
