"""The order of play (rules 4, 10 and 11, and `partner-leads`). Its twin in the kernel is `turnAfter`."""


def turn_after(
    seat: int, owner: int | None, out: tuple[int, ...], passed_over: tuple[int, ...] = ()
) -> tuple[int, int | None]:
    """The seat that moves next, and the owner of the play that it must beat; or None, if the trick is over.

    The seats that are `passed_over` may beat the play, but do not get the lead if it stands.
    """
    while True:
        seat = (seat + 1) % 4
        if seat == owner:
            owner, out = None, out + passed_over
        if seat not in out:
            return seat, owner


def seats_between(seat: int, until: int | None, out: tuple[int, ...]) -> list[int]:
    """The seats that move after `seat` and before `until`, in order. With `until` the seat itself, all the others."""
    seat, until = turn_after(seat, until, out)
    return [] if until is None else [seat] + seats_between(seat, until, out)


def denied_the_lead(owner: int, reds: list[bool], out: tuple[int, ...]) -> tuple[int, ...]:
    """The opponents of a seat that is out, which `partner-leads` passes over if a partner of its still plays."""
    opponents = tuple([seat for seat, red in enumerate(reds) if red != reds[owner]])
    return opponents if len(set(opponents + out)) < len(reds) else ()
