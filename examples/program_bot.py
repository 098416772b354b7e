import sys

FAVOURITES = [5, 1, 3, 7, 9, 2, 4, 6, 8]

for line in sys.stdin:
    cells, mark = line.split()
    print(f"thinking as {mark}", file=sys.stderr)
    choice = next(cell for cell in FAVOURITES if cells[cell - 1] == ".")
    # Without flush, the answer would wait in a buffer until the time ran out.
    print(choice, flush=True)
