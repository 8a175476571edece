"""The screen of "your turn": it plays the forced steps, asks about the others, and keeps score."""

from dataclasses import replace
from functools import partial

from rich.text import Text

from ...maze import Cell
from ...render import messages, theme
from ...render.scene import Scene, visit_order
from ...render.stage import SolverLane
from ...render.tables import GAP, Line, beside, fitted, padded, width_of, wrapped_text
from ...solver.solve import SOLVERS
from ..screen import ENTER, Key
from ..session import Session
from ..viewer import MapScreen
from .questions import ARROWS, Question, Reply, WhichCell, WhichWay, question_at, rule_of

DIRECTIONS = {"up": "N", "right": "E", "down": "S", "left": "W"}
ROUND_THE_CELLS = {"right": 1, "down": 1, "left": -1, "up": -1}
PICK = replace(theme.CURSOR, label="your pick")

FIRST_PACE = 6.0  # forced steps a second. The pace doubles each second, so no corridor bores
MOST_AT_ONCE = 1000  # forced steps between two frames
PANEL_WIDTH = 32
NARROWEST_MAP = 24  # characters; with fewer left, there is no panel
REPLY_LINES = 2
FIGURE_WIDTH = 4


class Quiz(MapScreen):
    """It goes on from where the lane's replay stands, or from the start if that is over."""

    def __init__(self, session: Session, lane: SolverLane) -> None:
        self.lane, self.replay, self.solution = lane, lane.replay, lane.solution
        super().__init__(session.terminal, session.document.name, lane.live_scene)
        self.viewport.may_squeeze = True
        self.question: Question | None = None  # None while forced steps play, and at the end
        self.pick = session.maze.entrance  # the waiting cell that the arrows have reached
        self.has_picked = False  # at this question, so that Enter alone answers nothing
        self.forced = 0  # steps since the last question
        self.mistakes = 0  # at this question
        self.asked = self.right_at_once = 0
        self.reply = Text(
            "The search stops before each choice, and you take its step.", theme.MUTED
        )
        self.seconds_playing = 0.0  # since the last question
        self.owed = 0.0  # the part of a step that the clock has run ahead
        self.wants_to_watch = False
        self.go_to(1 if self.replay.is_over else max(1, self.replay.position))
        self.play(MOST_AT_ONCE)
        self.forced = 0

    # The steps and the answers

    def go_to(self, position: int) -> None:
        self.lane.seek(position)
        self.question = question_at(self.solution, self.replay)
        self.mistakes = 0
        self.has_picked = False
        if isinstance(self.question, WhichCell):  # not near the last pick, which is often right
            self.pick = self.question.offered[0]

    @property
    def is_playing(self) -> bool:
        return not self.question and not self.replay.is_over

    def play(self, steps: int) -> None:
        """Make up to so many forced steps."""
        for _ in range(min(steps, MOST_AT_ONCE)):
            if not self.is_playing:
                return
            self.go_to(self.replay.position + 1)
            self.forced += 1

    def tick(self, seconds: float) -> bool:
        if not self.is_playing or self.shows_help:
            return False
        self.seconds_playing = min(self.seconds_playing + seconds, MOST_AT_ONCE.bit_length())
        due, self.owed = divmod(self.owed + seconds * FIRST_PACE * 2**self.seconds_playing, 1)
        self.play(int(due))
        return due > 0

    def press_arrow(self, arrow: str) -> None:
        """While forced steps play, a key is no answer: it only skips them."""
        self.follows = True
        if isinstance(self.question, WhichWay):
            self.take(self.question, self.question.reply(DIRECTIONS[arrow]))
        elif isinstance(self.question, WhichCell):
            offered = self.question.offered
            step = ROUND_THE_CELLS[arrow]
            if not self.has_picked:  # the first key down picks the top, and the first up the bottom
                step = min(step, 0)
            self.pick = offered[(offered.index(self.pick) + step) % len(offered)]
            self.has_picked = True
        else:
            self.play(MOST_AT_ONCE)

    def press_enter(self) -> None:
        if isinstance(self.question, WhichCell) and self.has_picked:
            self.take(self.question, self.question.reply(self.pick))
        elif self.question:
            self.message = "Press an arrow key first."
        else:
            self.play(MOST_AT_ONCE)

    def take(self, question: Question, reply: Reply) -> None:
        """A right answer plays on, and so does a second wrong one, after showing the step."""
        if reply.is_right:
            self.reply = Text.assemble(("Right. ", f"bold {theme.GOOD}"), reply.reason)
        elif self.mistakes == 0:
            self.reply = Text.assemble(("No. ", f"bold {theme.BAD}"), reply.reason, " Try again.")
            self.mistakes += 1
            return
        else:
            self.reply = Text.assemble(
                ("No. ", f"bold {theme.BAD}"), reply.reason, " ", question.step()
            )
        self.asked += 1
        self.right_at_once += reply.is_right and self.mistakes == 0
        self.seconds_playing = self.owed = 0.0
        self.forced = 0
        self.go_to(self.replay.position + 1)

    def watch(self) -> None:
        self.wants_to_watch = True
        self.close()

    def own_keys(self) -> list[Key]:
        arrows = {arrow: partial(self.press_arrow, arrow) for arrow in DIRECTIONS}
        enter = dict.fromkeys(ENTER, self.press_enter)
        if self.replay.recording.has_frontier:
            answering = [
                Key(arrows, "choose", "go round the list of waiting cells (also ← and →)", "↑/↓"),
                Key(enter, "answer", "answer that this cell is taken next", "enter"),
            ]
        else:
            meaning = "answer that it goes this way. For a stack, the arrow back is a pop"
            answering = [Key(arrows, "answer", meaning, "arrows"), Key(enter, "", "")]
        watch = Key({"y": self.watch}, "watch", "stop answering, and go back to the player")
        return [*([] if self.replay.is_over else answering), watch, *self.view_keys()]

    # What is on the screen

    @property
    def focus(self) -> Cell:
        return self.pick if self.has_picked else self.lane.focus

    def first_zoom(self) -> int:
        """Never zoom out, as the student must see each cell."""
        return min(0, self.viewport.fitting_zoom)

    def title(self) -> Text:
        title = Text.assemble(("Your turn  ", theme.KEY), (self.lane.full_name, "bold"))
        title.append(f" on {self.name}")
        if self.asked:
            title.append(f"   {self.right_at_once} of {self.asked} right", theme.MUTED)
        return title

    def introduction(self) -> str:
        return rule_of(self.solution)

    def current_scene(self) -> Scene:
        """Return the lane's scene, with the numbers that decide and the student's pick."""
        scene = self.lane.scene
        if self.replay.is_over or not self.replay.recording.has_frontier:
            return scene
        numbers = scene.numbers
        if not SOLVERS[self.solution.solver].priority:
            numbers = visit_order(self.replay)._replace(meaning="arrival")
        cursor = self.pick if self.has_picked else None
        return replace(scene, numbers=numbers, cursor=cursor, cursor_look=PICK)

    def body(self, width: int, height: int) -> list[Line]:
        self.scene = self.current_scene()
        room = width - PANEL_WIDTH - GAP
        if room < NARROWEST_MAP:
            return padded(super().body(width, height), height)
        picture = super().body(room, height)
        panel = fitted([self.line(text) for text in self.panel(height)], PANEL_WIDTH)
        return padded(beside(picture, min(room, width_of(picture)), panel), height)

    def panel(self, height: int) -> list[Text]:
        """Return the rule, and below it the cells that wait."""
        rule = wrapped_text(Text(rule_of(self.solution)), self.console, PANEL_WIDTH)
        lines = [Text("The rule", "bold"), *rule, Text()]
        room = height - len(lines)
        if isinstance(self.question, WhichCell):
            return lines + self.offered_lines(self.question, room)
        if self.replay.recording.has_frontier:  # the player's list has the next cell first
            return lines
        return lines + self.lane.waiting_list.lines(max(0, room))

    def offered_lines(self, question: WhichCell, height: int) -> list[Text]:
        """Return a table of the cells around the pick, with the numbers that decide."""
        offered, maze = question.offered, self.replay.maze
        cell_width = len(str((maze.rows - 1, maze.cols - 1)))

        def line(pointer: str, cell: object, values: list[object], style: str) -> Text:
            pairs = zip(values, question.headings, strict=True)
            figures = [f"{value:>{max(FIGURE_WIDTH, len(name))}}" for value, name in pairs]
            return Text(f"{pointer} {cell!s:<{cell_width}} {' '.join(figures)} ", style)

        count = max(1, height - 2)  # less the title and the headings
        at = offered.index(self.pick)
        first = max(0, min(at - count // 2, len(offered) - count))
        some = f"{len(offered)} of the " if len(offered) < self.replay.waiting else ""
        title = Text(f"{some}{self.replay.waiting:,} waiting cells", "bold")
        more = "↑" * (first > 0) + "↓" * (first + count < len(offered))
        if more:
            title.append(f"  {more} more", f"not bold {theme.MUTED}")
        lines = [title, line(" ", "cell", list(question.headings), theme.MUTED)]
        for cell in offered[first : first + count]:
            is_picked = self.has_picked and cell == self.pick
            pointer, style = ("›", theme.LIT) if is_picked else (" ", "")
            lines.append(line(pointer, cell, list(question.numbers(cell)), style))
        return lines

    def status(self, width: int) -> list[Text]:
        reply = [*wrapped_text(self.reply, self.console, width), Text()][:REPLY_LINES]
        return [*super().status(width), *reply, *self.last_lines(width)]

    def last_lines(self, width: int) -> list[Text]:
        """Return two lines: the question and how to answer it, a forced step, or the score."""
        question = self.question
        if self.replay.is_over:
            return [self.lane.verdict(), Text(self.score(), theme.KEY)]
        if not question:
            return [*wrapped_text(self.lane.sentence(), self.console, width), Text()][:2]
        asking = Text.assemble((question.words(), theme.KEY))
        if self.forced and isinstance(question, WhichWay):  # or the jump would be a surprise
            steps = messages.counted(self.forced, "more step")
            asking.append(f"  ({steps} had no choice)", theme.MUTED)
        return [asking, Text(self.how_to_answer(question))]

    def how_to_answer(self, question: Question) -> str:
        if isinstance(question, WhichWay):
            pop = f" {ARROWS[question.back]} goes back: a pop." if question.back else ""
            return f"Press an arrow key.{pop}"
        if not self.has_picked:
            return "Choose one in the list with ↑ and ↓."
        pairs = zip(question.headings, question.numbers(self.pick), strict=True)
        numbers = ", ".join(f"{name} = {number}" for name, number in pairs)
        return f"{self.pick} has {numbers}. Enter answers."

    def score(self) -> str:
        if not self.asked:
            return "The search had no choice to make here. Try another maze or another solver."
        choices = messages.counted(self.asked, "choice")
        return f"You were right at the first try on {self.right_at_once:,} of {choices}."
