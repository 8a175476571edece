"""Deciding whether what an output says is right.

- `judge.py` knows one maze, and finds what is first wrong with a path through it.
- `traces.py` does the same for the steps of a search.
- `ends.py` notices a path that may be right between other ends.
- `verdicts.py` has the text read, and makes one `Verdict` of all that it claims. Start there.
"""
