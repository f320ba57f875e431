"""Prints docs/observation.md from the table that also gives the kernel its inputs' places."""

from redten.kernel.inputs import in_order

INTRODUCTION = """\
# The observation

`python scripts/write_observation.py` writes this page from `kernel/inputs/__init__.py`. In a program,
`redten.env.OBSERVATION_BITS` has the same sentence for each of the 512 bits.

A row with several values has one bit for each, in that order, and the bit is 1 if the sentence is true with its value
for *x*. The sentences use these words:

- Seats are counted from the viewer in the order of play: *me*, *next*, *across* and *previous*.
- A card is *unseen* if it is neither in my hand nor played. A red ten is *shown* once it has been played, declared or
  brought out by a challenge. In a rank, the red tens count among the tens.
- The *turns* that a hand needs are the fewest plays that shed it. Bombs, 2s and red tens that rank high are left out,
  since they win their own turns.
- A *loser* is a rank of which I hold a single or a pair that the unseen cards can beat with another.
- A *chance* comes from counting the ways in which the unseen red tens can lie. Only the first band that holds
  it is on.

For a lead, the play to beat is *none*, and the other bits about it are off. Those
from 457 on are off unless it is my turn.

| Bits | Meaning | *x* |
| ---- | ------- | --- |"""

if __name__ == "__main__":
    print(INTRODUCTION)
    start = 0
    for field in in_order():
        last = start + len(field.values) - 1
        bits, values = f"{start}–{last}" if last > start else start, "; ".join(filter(None, field.values))
        print(f"| {bits} | {field.meaning.format('*x*')} | {values} |")
        start = last + 1
