class Stack:
    def __init__(self):
        self.items = []

    def push(self, x):
        self.items.append(x)

    def pop(self):
        return self.items.pop()

    def peek(self):
        return self.items[-1]

    def is_empty(self):
        return len(self.items) == 0


def load(name):
    with open(name) as f:
        return [l.split() for l in f.read().strip().split("\n")]


def solve(m):
    goal = (len(m) - 2, len(m[0]) - 2)
    s = Stack()
    s.push((1, 1))
    been = {(1, 1)}
    path = [(1, 1)]
    while not s.is_empty():
        r, c = s.peek()
        if (r, c) == goal:
            print("Exit reached.")
            print("Solution: " + ", ".join("(%d,%d)" % p for p in path))
            return
        for p in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
            if m[p[0]][p[1]] == "0" and p not in been:
                been.add(p)
                s.push(p)
                path.append(p)
                print("Pushing (%d,%d) onto the stack" % p)
                break
        else:
            print("Stuck, popping (%d,%d)" % s.pop())
    print("Stack is empty - the maze cannot be solved.")


maze = None
while True:
    print("\n===== MAZE MENU =====")
    print("1. Load a maze\n2. Show the maze\n3. Find a path\n4. Quit")
    choice = input("Your choice: ").strip()
    if choice == "1":
        maze = load(input("File name: ").strip())
        print("Loaded OK.")
    elif choice == "4":
        print("Goodbye!")
        break
    elif maze is None:
        print("Please load a maze first.")
    elif choice == "2":
        for row in maze:
            print(" ".join(row))
    elif choice == "3":
        print()
        solve(maze)
    else:
        print("Invalid option")
