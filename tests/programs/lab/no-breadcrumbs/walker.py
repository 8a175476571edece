import sys

rows = [r.rstrip("\n") for r in open(sys.argv[1])]


def walk(here, last):
    r, c = here
    if rows[r][c] == "#":
        return None
    if rows[r][c] == "E":
        return [here]
    for there in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if there != last:  # don't go back where we came from
            found = walk(there, here)
            if found:
                return [here] + found
    return None


for i in range(len(rows)):
    if "S" in rows[i]:
        way = walk((i, rows[i].find("S")), None)

if way:
    print("Solved it! The + signs show the way.\n")
    for r in range(len(rows)):
        print("".join("+" if (r, c) in way[1:-1] else ch for c, ch in enumerate(rows[r])))
else:
    print("Hmm, this one is unsolvable.")
