"""Hard's tuned constants. Margins are in points at a stake of 1, and shares are of the budget."""

# The candidates are the policy's favourites. Beyond the fewest, a move needs this prior to be searched at all.
FEWEST_CANDIDATES, MOST_CANDIDATES, LEAST_PRIOR = 4, 6, 0.0001
# Decisions in a rollout before the critic judges it. That has half the noise and half the cost of playing to the end.
HORIZON = 20
BATCH, MOST_DEALS = 16, 480  # determinizations between eliminations, and in all
# A move drops out once it is this many standard errors behind the leader, counting a negligible gain as none.
ELIMINATION_ERRORS, NEGLIGIBLE = 1.8, 0.015
# The first round's deals come from the belief network alone, so they drop only what is far behind.
FIRST_ROUND_DEALS, FIRST_ROUND_SHARE, FIRST_ROUND_ERRORS = 32, 0.15, 3
CHAINS_SHARE, MOST_CHAINS, CHAIN_STEPS = 0.4, 24, 440  # for MCMC, if the first round leaves a choice
# The most by which a move must beat the policy's favourite, since a smaller lead is mostly noise. While a red ten is
# hidden the deals say less, and an odd move misleads the table.
PRIOR_WEIGHT, PRIOR_WEIGHT_HIDDEN = 0.04, 0.15
SILLY_PENALTY = 0.3  # what a move must gain if people would call it silly (`players/manners.py`)
# Keeping cards when it could go out needs less, since staying in to help a partner often wins.
STAYING_PENALTY = 0.05
