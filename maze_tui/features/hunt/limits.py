"""How much a run may use. That depends on what the program usually needs."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from ..check.judging.verdicts import MAX_BYTES

Stop = Literal["busy", "asleep", "output", "memory"]  # the limit that a run has passed

MIB = 1 << 20
MOST_MEMORY = 1024 * MIB  # a search that never marks cells fills that within seconds


class Amounts(NamedTuple):
    """What a run uses, or may use. The load on the machine changes neither of the two times."""

    busy: float  # seconds of processor time
    asleep: float  # seconds in which it only waits
    output: int  # bytes
    memory: int = MOST_MEMORY  # bytes


NOTHING = Amounts(0, 0, 0, 0)
LEAST = Amounts(busy=0.25, asleep=1, output=MIB)
FULL = Amounts(busy=5, asleep=12, output=MAX_BYTES)
FIRST = FULL._replace(busy=10)  # the first run may have to build the program
LEEWAY = 5  # times the usual amounts, which a right program may need on another maze


class Allowance:
    """The limits for a program that has used the amounts `seen`, in runs that ended."""

    def __init__(self, seen: Iterable[Amounts]) -> None:
        seen = [NOTHING, *seen]
        self.ample = Amounts(
            busy=LEEWAY * max(used.busy for used in seen),
            asleep=LEEWAY * max(used.asleep for used in seen),
            output=LEEWAY * max(used.output for used in seen),
            memory=LEEWAY * max(used.memory for used in seen),
        )

    @property
    def quick(self) -> Amounts:
        """For a run whose stopping would prove nothing, so that little time is lost on it."""
        return FULL._replace(
            busy=max(LEAST.busy, self.ample.busy),
            asleep=min(max(LEAST.asleep, self.ample.asleep), FULL.asleep),
            output=min(max(LEAST.output, self.ample.output), FULL.output),
        )

    @property
    def full(self) -> Amounts:
        """For a run whose stopping would be a fault."""
        return FULL._replace(busy=max(FULL.busy, self.ample.busy))

    def is_ample(self, limits: Amounts, stop: Stop) -> bool:
        """Return whether a run that passed this limit had far more than it usually needs."""
        if stop == "output":
            return limits.output >= self.ample.output
        if stop == "memory":
            return limits.memory >= self.ample.memory
        return limits.busy >= self.ample.busy


def limit_passed(used: Amounts, limits: Amounts) -> Stop | None:
    if used.output > limits.output:
        return "output"
    if used.memory > limits.memory:
        return "memory"
    if used.busy > limits.busy:
        return "busy"
    return "asleep" if used.asleep > limits.asleep else None


def limit_in_words(limits: Amounts, stop: Stop) -> str:
    """Return words that can follow "after"."""
    words: dict[Stop, str] = {
        "busy": f"{limits.busy:.3g} s of work",
        "asleep": f"{limits.asleep:.3g} s of waiting",
        "output": f"{limits.output // MIB} MiB of output",
        "memory": f"filling {limits.memory // MIB:,} MiB of memory",
    }
    return words[stop]
