"""The lessons in their order, and the one that each bad habit calls for. `lesson_list.py` has their positions."""

from redten.protocol.coach import HabitCode

LESSONS = ("planning", "lead", "bombs", "sides", "feeding", "covering", "alone", "declaring")
FOR_HABIT: dict[HabitCode, str] = {
    "passed_loose": "planning",
    "passed": "lead",
    "beat_partner": "sides",
    "bombed_early": "bombs",
    "broke_up": "planning",
    "spent_high": "lead",
}
