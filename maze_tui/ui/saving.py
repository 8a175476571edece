"""Saving what the session holds, for the menu and the command line alike."""

from argparse import Namespace

from ..errors import MazeError, printable
from ..files import saving
from ..files.saving import WouldReplaceError
from ..render import phrases
from .outputs import KINDS, Request
from .session import Session


def save_as(session: Session, what: str, name: str, force: bool, sheets: int | None = None) -> None:
    """Save one of `KINDS`."""
    document = session.document
    with session.terminal.working("Saving") as progress:
        files = KINDS[what].files(Request(session, name, sheets, progress))
        for file in files:
            if what != "maze" and document.lives_in(file):
                raise MazeError(f"cannot save the {what} as {file}: that is the maze's own file")
        try:
            saving.write_all(files, force)
        except WouldReplaceError as error:
            raise WouldReplaceError(error.names, document.loss_from_replacing(name)) from None
    if what == "maze":
        document.remember_saved(name)
    saved = phrases.counted(sheets, what) if sheets else f"the {what}"
    session.terminal.note(printable(f"Saved {saved} as {', with the answers in '.join(files)}"))


def save_as_asked(session: Session, options: Namespace) -> None:
    """Do what `--save` asks for."""
    if options.sheets:
        saving.check_suffix(options.save, "worksheets", KINDS["worksheet"].suffixes)
    what = kind_meant(options.save, options.show)
    if KINDS[what].needs_path and session.solution.status != "solved":
        session.terminal.note(f"Nothing was saved; {phrases.verdict(session.outcome)}")
    else:
        save_as(session, what, options.save, options.force, options.sheets)


def kind_meant(name: str, view: str | None) -> str:
    """Return the one of `KINDS` that a file's ending stands for, with this value of `--show`."""
    by_suffix: dict[str, str] = {}
    for what, kind in KINDS.items():
        if view in kind.views:
            by_suffix |= dict.fromkeys(kind.suffixes, what)
    suffix = saving.suffix_of(name)
    its_views = [kind.views[0] for kind in KINDS.values() if suffix in kind.suffixes]
    if suffix not in by_suffix and len(its_views) == 1 and its_views[0]:
        raise MazeError(f"cannot save as {name}: a {suffix} file goes with --show {its_views[0]}")
    saving.check_suffix(name, f"file for --show {view}" if view else "file", by_suffix)
    return by_suffix[suffix]
