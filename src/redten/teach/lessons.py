"""The lessons in their order, each with its positions from the easiest. Their words are in `web/src/texts/lessons/`."""

from redten.teach.composed import Position

LESSONS = (
    ("shedding", (
        Position("492/7K//", red="02", right="4 9"),
        Position("482/5JQQ//", red="02", first=1, moves="5", right="8"),
        Position("4K2/9//", red="02", right="K 2"),
    )),
    ("planning", (
        Position("567892/4QQ//", red="02", first=1, moves="4", right="2"),
        Position("34567788/K//", red="02", right="34567 88"),
        Position("4KK/9Q//", red="02", first=1, moves="Q", right="K"),
    )),
    ("lead", (
        Position("J2/9K//", red="02", first=1, moves="9", right="2"),
        Position("335AA/662//", red="02", right="33"),
        Position("4492/558QK//", red="02", first=1, moves="K", right="P"),
    )),
    ("bombs", (
        Position("4888/52//", red="02", first=1, moves="2", right="888"),
        Position("4999K/5Q2//", red="02", first=1, moves="5", right="K"),
        Position("34AAA/JQQ//", red="02", first=1, moves="J", right="A"),
    )),
    ("sides", (
        Position("5A/9T/4K/", red="02", first=2, moves="K", right="P"),
        Position("992/52/JJA/", red="02", first=2, moves="A", right="2"),
        Position("7A/A/RK/", red="1", first=2, moves="K", right="A", hidden=True),
    )),
    ("feeding", (
        Position("4J//9/3TQ", red="02", right="4"),
        Position("339/Q/JJ/", red="02", right="33"),
        Position("377/5/Q/", red="02", right="7"),
    )),
    ("covering", (
        Position("588/Q//", red="02", right="88"),
        Position("5J/7/4Q/", red="02", first=2, moves="4", right="J"),
        Position("58J/9//799", red="02", first=3, moves="7", right="8"),
    )),
    ("passes", (
        Position("48992/7/QK/", red="02", moves="8 P! Q 2 P P", right="9", hidden=True),
        Position("4462/5/5QK/", red="02", moves="6 P! Q", right="P", hidden=True),
        Position("4QKK2/AA/56/78", red="11", moves="Q P P P", right="4", hidden=True),
    )),
    ("alone", (
        Position("52/8/6K/9", red="00", first=2, moves="K P", right="2", hidden=True),
        Position("562/7Q/88/4K", red="11", first=3, moves="K", right="P"),
        Position("5Q2/7KA/39/99Q", red="00", first=3, moves="9", right="Q"),
    )),
    ("partner-leads", (
        Position("34567/6/6/5", red="02", first=2, moves="6 P", right="P", rules="F"),
        Position("KK/8//9", red="02", first=3, moves="9", right="K", rules="F"),
        Position("RQ//7/4", red="2", first=2, moves="7 P", right="Q R", rules="F"),
    )),
    ("hiding", (
        Position("TR/4//92", red="2", first=3, moves="9", right="T P", rules="F"),
        Position("RJ/4//2", red="2", right="J", rules="F"),
        Position("33TR//Q/3J", red="2", first=3, moves="3", right="R", rules="F"),
    )),
    ("declaring", (
        Position("R22/45Q/RAA/67J", right="D", rules="D"),
        Position("5RR/JJA/QQA/KK2", first=1, moves="P P P", right="P", rules="D", hidden=True),
        Position("5RR/JJA/QQA/KK2", first=1, moves="P P P", right="D", rules="BD", hidden=True),
    )),
    ("challenging", (
        Position("4555/RRQQ/3678/369J", first=1, moves="P P P", right="X", rules="J"),
        Position("6999/48RK/55AA/37RJ", right="X", rules="J"),
        Position("4555/RKKK/3678/RA22", first=1, moves="P P P", right="P", rules="J"),
    )),
)  # fmt: skip
NAMES = tuple([name for name, _ in LESSONS])
POSITIONS = dict(LESSONS)
