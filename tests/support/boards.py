"""Every supported board, and random positions on them."""

from tictactoe import Mark, Position, Rules

BOARDS = [
    Rules(width, height, line)
    for width in (3, 4, 5, 6)
    for height in (3, 4, 5, 6)
    for line in range(3, max(width, height) + 1)
]
FIVE, SIX = Rules(5, 5, 4), Rules(6, 6, 4)


def board_name(rules):
    return f"{rules.width}x{rules.height}-{rules.line}"


def late_position(rules, free_cells, rng):
    """An unfinished position. Threats are mostly avoided, or nearly all would be won at once."""
    while True:
        position = Position(first=rng.choice(list(Mark)), rules=rules)
        while len(position.legal_moves) > free_cells:
            options = [position.play(cell) for cell in position.legal_moves]
            options = [after for after in rng.sample(options, 4) if not after.is_over]
            if not options:
                break
            position = min(options, key=_threats) if rng.random() < 0.8 else options[0]
        else:
            return position


def _threats(position):
    marks = [position[cell] for cell in range(position.rules.size)]
    runs = ([marks[cell] for cell in line] for line in position.rules.lines)
    return sum(run.count(None) == 1 and len(set(run)) == 2 for run in runs)


def check_reading(form, position, is_moves):
    """The position in this form is never misread. `is_moves` says that a text is MOVES instead."""
    text = form.write(position)
    try:
        found = Position.from_board(text, turn=position.turn, rules=position.rules)
    except ValueError as error:
        assert not form.must_be_read, f"{form}\n{text}\n{error}"
    else:
        assert is_moves(text) or found == position, f"{form}\n{text}\n{found}"
