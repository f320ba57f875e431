"""The coach's tuned constants. Losses are in points for each point at stake, and work is in network evaluations."""

# Reading the sides
SIDES_WORK = {"full": 20_000, "light": 6_000, "none": 6_000}  # by budget; no new chain begins after it
SIDES_CHAINS, SIDES_STEPS = 64, 940
FEW_CHAINS = 8  # fewer are too sure without the belief network's answer among them, and more are too unsure with it
SUREST = 0.99  # only counting can be certain
EVIDENCE_DEALS = 512
PSEUDOCOUNT = 8  # deals added to each side at a move's mean likelihood, so that a few odd ones prove nothing

# Grading a move
INACCURACY, MISTAKE, BLUNDER = GRADE_LOSSES = (0.08, 0.2, 0.4)
SIGNIFICANT_ERRORS = 2.5  # standard errors; a smaller loss is noise
ALTERNATIVES = 4  # the policy's favourites, against which the move is raced
BATCH, FEWEST_DEALS = 32, 64
MOST_DEALS = {"full": 384, "light": 128, "none": 64}  # by budget
# A long chain tends to stay near one kind of deal, so many short ones give steadier values than a few long ones.
GRADING_CHAINS, GRADING_STEPS = 180, 300
# Shares of SIDES_WORK for those chains, by the deals played before them. A move that the policy likes is seldom a
# mistake, so it starts cheaply.
LIKED_SHARES, DOUBTED_SHARES, SECOND_OPINION_SHARES = {0: 0.2, FEWEST_DEALS: 0.4}, {0: 0.6}, {0: 1.0}
DOUBTFUL = 0.5  # the doubt of a move whose prior is a sixteenth of the favourite's
PRIOR_WEIGHT = 0.02  # the most by which a move that the policy dislikes must lead, to be called the best
VINDICATED = 0.05  # a lead over the policy's favourite that ends all doubt

# A whole game
WORTHLESS = 0.5  # the loss at which a move scores nothing towards the accuracy
DOUBT_WEIGHT = 0.5  # the most that the policy's dislike takes off a move that the deals do not bear out
PRAISED_FROM, ENOUGH_DECISIONS = 90, 4
RECURS = 3  # slips of one kind that make a habit
