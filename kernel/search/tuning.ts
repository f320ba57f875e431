// The search's tuned constants. Those that Python chooses for each request are in the tuning.py of Hard and the coach.

/** Swaps tried for each unseen card, to turn a uniform deal into one that follows the belief network. */
export const SWAPS_A_CARD = 6;
/** One step of a chain in this many tries to move a red ten, since the sides matter more than any other card. */
export const TEN_EVERY = 5;
/** Where a seat has a choice of models, one step in this many tries to change one. */
export const MODEL_EVERY = 8;
/** A chain keeps one step in this many as a particle, since neighbouring steps are almost the same deal. */
export const THINNING = 4;
/** The share of deals that are particles. The rest follow the belief network, in case the models are wrong. */
export const PARTICLE_SHARE = 0.8;
/** The solver visits so many positions in the time of one network evaluation, and they count as one. */
export const POSITIONS_AN_EVALUATION = 96;
/** The work after which a solve is given up, and the rollout goes on. */
export const SOLVER_WORK = 128;
