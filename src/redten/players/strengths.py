"""How strong a computer player can be."""

from redten.tasks import TYPE_CHECKING

if TYPE_CHECKING:
    from redten.kernel.models import Model

LEVELS = ("easy", "normal", "hard")
MODELS: "dict[str, Model]" = {"easy": "easy_imitation", "normal": "normal_imitation", "hard": "policy"}

# The most network evaluations for a move at Hard. With none, the network plays alone.
BUDGETS = {"full": 30_000, "light": 6_000, "none": 0}
