"""The key `y`, your turn: the search stops before each real choice, and the student takes its step.

- `questions.py` finds those choices in a replay, and says why an answer is right or wrong. Every
  right answer is read off the replay, so no search is written a second time.
- `quiz.py` is the screen that asks them and keeps the score.
"""
