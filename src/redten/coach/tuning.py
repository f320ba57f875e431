"""The coach's tuned constants. Losses are in points for each point at stake, and work is in network evaluations."""

# Reading the sides
SIDES_WORK = {"full": 20_000, "light": 6_000, "none": 6_000}  # by budget; no new chain begins after it
SIDES_CHAINS, SIDES_STEPS = 128, 440  # a chain seldom moves a red ten far, so more and shorter ones are steadier
FEW_CHAINS = 8  # fewer are too sure without the belief network's answer among them, and more are too unsure with it
SUREST = 0.99  # only counting can be certain
EVIDENCE_DEALS = 512
PSEUDOCOUNT = 8  # deals added to each side at a move's mean likelihood, so that a few odd ones prove nothing

# The analysis
BUDGET, CHAINS_WORK = 14_000, 3_000  # for finding the best move, and the part of that which goes to the chains
BATCH, MOST_DEALS = 32, 256
# A long chain tends to stay near one kind of deal, so many short ones give steadier values than a few long ones.
CHAIN_STEPS, LEAST_CHAIN_WORK = 300, 110
LOOKS_WORK, LOOK_BATCHES = (6_000, 10_000), 8  # for the chains and the deals of each look at a move that seems a fault
BEYOND_DOUBT = 0.6  # a loss that needs no second look
OUTLOOK_DEALS = 60
ANALYSES_KEPT = 64

# Grading a move
INACCURACY, MISTAKE, BLUNDER = GRADE_LOSSES = (0.08, 0.2, 0.4)
CAUTION = 1.3  # standard errors that are taken off a measured loss
CLOSE = 0.02
LEAST_LOSS = 0.005  # that is shown as one
DOUBTFUL = 0.5  # the doubt of a move whose prior is a sixteenth of the favourite's
VINDICATED = 0.05  # a lead over the best move that ends all doubt

# Reasons. These are shares of the deals.
LIKELY, SEEMS = 0.65, 0.8  # that a play stands, and that a hidden seat is a partner
LEAD_MATTERS, OUT_MATTERS = 0.25, 0.1  # the least differences between two moves, in who leads and who goes out

# A whole game
WORTHLESS = 0.5  # the loss at which a move scores nothing towards the accuracy
DOUBT_WEIGHT = 0.5  # the most that the policy's dislike takes off a move that the deals do not bear out
PRAISED_FROM, ENOUGH_DECISIONS = 90, 4
RECURS = 3  # slips of one kind that make a habit
