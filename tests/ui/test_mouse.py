"""The mouse in the editor."""


def test_the_hints_at_80_columns_name_the_mouse_the_ends_and_undo(launch):
    app = launch().choose("7").sees("q back")
    hints = ["mouse", "m mud", "3/4 ends", "u undo", "9 save"]
    assert all(hint in app.screen.display[-1] for hint in hints)


def test_a_stroke_of_mud_is_one_undo(launch):
    app = launch("--generate", "3x9", "--style", "blank").choose("7").sees("Cursor", "q back")
    app.drag(*(app.place_of(1, col) for col in (2, 3, 5)), button=2).sees(
        "(1, 5): mud", "costing 22"
    )
    app.press("u").until(lambda: "unsaved" not in app.text, "the first maze")
