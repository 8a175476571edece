"""A program that prints no clean path is judged as far as it can be, and the pass says how far."""

import pytest

import maze_tui
from hunts import RIGHT_PATH, build, has_a_way_out, on_its_own_maze

YES_OR_NO = "./solver | grep -q Route && echo {} || echo {}"


def test_a_right_yes_and_no_is_a_pass_on_less(hunt):
    build("floods")
    result = hunt("./solver", "--json")
    fields = result.json
    assert (result.status, fields["verdict"], fields["maze"]) == (1, "unclear", None)
    assert "Its yes or no was right on 2" in fields["reason"]
    assert "kierroksia 1011' as yes, and 'Umpikuja' as no" in fields["reason"]
    assert "print 'Path:'" in fields["reason"]


def test_a_false_no_is_quoted_and_shrunk_but_never_wrong(hunt):
    build("floods", is_faulty=True)
    fields = hunt("./solver", "--json").json
    assert fields["verdict"] == "unclear" and "says 'Umpikuja'" in fields["reason"]
    way_out = maze_tui.solve(maze_tui.parse(fields["maze"]))
    assert "N" in way_out.directions and fields["maze"].count("0") <= way_out.moves


def test_a_false_yes_is_found(hunt):
    build("plain")
    ignores_walls_in_row_2 = "sed '3s/ 1 / 0 /g; 3s/ 1 / 0 /g' map.txt | ./solver /dev/stdin"
    command = f"{ignores_walls_in_row_2} | grep -q Route && echo Kyllä || echo Ei"
    fields = hunt(command, "--json").json
    assert fields["verdict"] == "unclear" and "says 'Kyllä'" in fields["reason"]
    assert not has_a_way_out(fields)


@pytest.mark.parametrize(
    ("yes", "no", "says"), [("Kyllä", "12", "leaves out 'Kyllä'"), ("12", "Ei", "says 'Ei'")]
)
@pytest.mark.parametrize("is_faulty", [False, True])
def test_words_for_only_one_case(hunt, yes, no, says, is_faulty):
    build("plain", is_faulty)
    fields = hunt(YES_OR_NO.format(yes, no), "--json").json
    assert (says in fields["reason"], bool(fields["maze"])) == (is_faulty, is_faulty)


def test_printing_no_path_is_a_no_and_the_pass_quotes_what_it_still_says(hunt):
    build("always_says_solved")
    result = hunt("./solver")
    assert result.status == 0 and "it prints no path, and it says 'Maze solved!'" in result.out


def test_those_words_alone_from_a_program_that_does_read_its_maze(hunt):
    result = hunt("cat map.txt > /dev/null && echo 'Maze solved!'")
    assert result.status == 1 and "the same with and without a way out" in result.out


@pytest.mark.parametrize("nothing", ["", "Route: [1,1]"])
def test_a_path_with_no_words_for_no_way_out_passes_and_says_so(hunt, nothing):
    build("plain")
    result = hunt(f"./solver | grep Route || echo '{nothing}'")
    assert result.status == 0 and "Its yes or no was right on 6 mazes" in result.out


def test_silence_where_there_is_a_path_is_wrong(hunt):
    build("plain", is_faulty=True)
    fields = hunt("./solver | grep Route", "--json").json
    assert (fields["verdict"], has_a_way_out(fields)) == ("wrong", True)


def test_what_only_one_run_says_is_not_learnt(hunt):
    """A checksum in letters differs for each maze, as a path in letters would."""
    result = hunt("cksum map.txt | tr 0-9 a-j")
    assert (
        "no fault showed" in result.out
        and "On 24 mazes the app could tell only that it ended" in result.out
    )


def test_a_maps_rows_are_not_learnt(hunt):
    build("plain")
    draws_if_solved = "./solver | grep -q Route && tr '0134' '.XSE' < map.txt || echo 7"
    assert "On 24 mazes the app could tell only that it ended" in hunt(draws_if_solved).out


def test_a_later_broken_path_is_no_evidence_if_the_first_output_was_none(hunt):
    fields = hunt(
        on_its_own_maze("echo 1 0 1", "echo '(1, 1) (1, 2) (1, 3) (2, 4) (5, 7)'"), "--json"
    ).json
    assert (fields["verdict"], fields["maze"]) == ("unclear", None)


def test_a_crash_is_found_whatever_it_prints(hunt):
    build("plain")
    fields = hunt("./solver | grep -q Route && echo Kyllä || kill -SEGV $$", "--json").json
    assert "crashed" in fields["reason"] and not has_a_way_out(fields)


def test_paths_that_are_mostly_unread_are_no_pass_and_show_no_maze(hunt):
    result = hunt(on_its_own_maze(f"echo {RIGHT_PATH}", "cksum"), "--json")
    assert (result.status, result.json["verdict"], result.json["maze"]) == (1, "unclear", None)


@pytest.mark.parametrize(("counted", "is_advised"), [("[", True), ("[]", False)])
def test_a_unit_is_advised_only_if_it_would_make_the_length_right(hunt, counted, is_advised):
    build("plain")
    printed = hunt(f"echo Length: $(./solver | tr -cd '{counted}' | wc -c)").out
    assert "no fault showed" in printed and "If it asks" not in printed
    assert ("add --as cells" in printed) == is_advised


def test_a_pass_says_what_was_not_varied_and_what_was_accepted(hunt):
    build("plain")
    printed = hunt("./solver").out
    assert "The size and the ends were not varied" in printed and "Any path was accepted" in printed
    assert "path was right on 18 mazes.\nIts yes or no was right on 6 mazes." in printed


@pytest.mark.parametrize(
    "only_if_solved",
    [
        "yes 'step ahead' | head -5",
        "echo 'XoXoXoXoXo'",
        "sed 's/ //g; y/1034/#.../; 1s/#####/GHIJK/' map.txt",
    ],
    ids=["a running commentary", "a row of an unknown map", "a row of the maze's own map"],
)
def test_no_result_is_learnt_from(hunt, only_if_solved):
    build("plain")
    printed = hunt(f"./solver | grep -q Route && {{ {only_if_solved}; }} || echo 7").out
    assert "On 24 mazes the app could tell only that it ended" in printed


def test_its_own_yes_outweighs_a_remark_that_sounds_like_no(hunt):
    build("plain")
    result = hunt(YES_OR_NO.format("$'Kyllä\\nStuck'", "$'Ei\\nStuck'"))
    assert "no fault showed" in result.out and "'Kyllä' as yes" in result.out


def test_a_look_at_a_wall_is_no_fault_of_a_program_that_says_only_yes_or_no(hunt):
    build("plain")
    looks = "echo 'visit (1, 1)'; echo 'visit (0, 1)'"
    assert "no fault showed" in hunt(f"{looks}; {YES_OR_NO.format('Kyllä', 'Ei')}").out


def test_a_later_path_between_other_ends_is_not_taken_for_its_answer(hunt):
    build("plain")
    from_another_start = "tr 3 0 < map.txt | sed '6s/0/3/; 2s/0/4/' | ./solver /dev/stdin"
    assert hunt(f"./solver | grep Route || {{ {from_another_start}; }} | grep Route").status == 0


def test_an_unclear_answer_hides_no_wrong_one(hunt):
    build("plain", is_faulty=True)
    command = on_its_own_maze("./solver; echo Length: 999", "./solver")
    fields = hunt(command, "--json").json
    assert fields["verdict"] == "wrong" and "no path" in fields["reason"]


def test_a_path_and_then_no_path_is_a_finding(hunt):
    """As from a recursion that does not return its result."""
    build("plain")
    fields = hunt("./solver | grep Route; echo No path", "--json").json
    assert fields["maze"] and "says that there is no path" in fields["reason"]


def test_a_claim_above_an_empty_path_is_quoted_too(hunt):
    build("plain")
    printed = hunt("echo Exit found!; ./solver | grep Route || echo 'Path: []'").out
    assert "it says 'Exit found!' and 'Path: []'" in printed


def test_a_crash_beside_unread_lengths_is_told_how_to_have_them_read(hunt):
    build("plain")
    counts = "./solver | grep -q Route && echo Length: $(./solver | tr -cd '[' | wc -c)"
    assert "add --as cells" in hunt(f"{counts} || kill -SEGV $$").out
