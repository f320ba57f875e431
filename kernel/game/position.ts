// A game in progress. Sets of seats are four bits, and tallies by seat or by pair of seats are four bits each.

import { cardsOf, firstPhase, Kind, kindOf, lowOf, Move, Phase, Rank, sizeOf } from "../generated/rules";
import { count, one, RED_TEN } from "./cards";
import { blackBound, LEADS, turnAfter } from "./rules";

/** In moves: each seat may declare, and each card be played singly, with three passes after it. */
export const LONGEST_GAME = 4 + 4 * 52;

const NEVER = 15;

function tallied(tally: u64, place: i32): u64 {
  return count(tally, place) < 15 ? tally + one(place) : tally;
}

function replaced(tally: u64, place: i32, value: i32): u64 {
  return tally + one(place) * u64(i64(value - count(tally, place)));
}

function lowered(tally: u64, place: i32, value: i32): u64 {
  return replaced(tally, place, min(value, count(tally, place)));
}

@unmanaged
export class Position {
  // Four hands and four sets of played cards, reached by seat through their offsets.
  hand0: u64;
  hand1: u64;
  hand2: u64;
  hand3: u64;
  played0: u64;
  played1: u64;
  played2: u64;
  played3: u64;
  cardsLeft: u64;
  // By actor * 4 + owner of the play to beat.
  beat: u64;
  beatHard: u64;
  letStand: u64;
  // By seat.
  lowestSinglePassed: u64;
  lowestPairPassed: u64;
  lastLead: u64;
  /** The red tens that each seat has shown without playing them. A seat that exposes one exposes all that it has. */
  exposed: u64;
  rules: i32;
  phase: Phase;
  /** How many seats have yet to take their turn in a phase before the first lead. */
  waiting: i32;
  /** What the points are multiplied by so far. */
  stake: i32;
  firstOut: i32;
  turn: i32;
  owner: i32;
  top: i32;
  out: i32;

  start(first: i32, rules: i32): void {
    memory.fill(changetype<usize>(this), 0, offsetof<Position>());
    this.cardsLeft = 0xdddd;
    this.lowestSinglePassed = this.lowestPairPassed = this.lastLead = 0x1111 * NEVER;
    this.turn = this.owner = first;
    this.rules = rules;
    this.stake = 1;
    this.begin(firstPhase(rules));
  }

  copy(other: Position): void {
    memory.copy(changetype<usize>(this), changetype<usize>(other), offsetof<Position>());
  }

  hand(seat: i32): u64 {
    return load<u64>(changetype<usize>(this) + (seat << 3));
  }

  setHand(seat: i32, cards: u64): void {
    store<u64>(changetype<usize>(this) + (seat << 3), cards);
  }

  /** Seat `a` gives seat `b` a card of one face, and takes one of another. */
  trade(a: i32, b: i32, given: i32, taken: i32): void {
    this.setHand(a, this.hand(a) - one(given) + one(taken));
    this.setHand(b, this.hand(b) + one(given) - one(taken));
  }

  played(seat: i32): u64 {
    return load<u64>(changetype<usize>(this) + (seat << 3), 32);
  }

  left(seat: i32): i32 {
    return count(this.cardsLeft, seat);
  }

  hasExposed(seat: i32): bool {
    return count(this.exposed, seat) > 0;
  }

  /** The red tens that a seat has played or exposed. */
  tensShown(seat: i32): i32 {
    return max(count(this.played(seat), RED_TEN), count(this.exposed, seat));
  }

  /** The red tens that a seat exposed, and still holds. */
  tensKept(seat: i32): i32 {
    return this.tensShown(seat) - count(this.played(seat), RED_TEN);
  }

  /** The cards that neither lie in `hand` nor have been played. */
  unseen(hand: u64): u64 {
    const deck: u64 = 0x24444424444444;
    return deck - hand - this.played0 - this.played1 - this.played2 - this.played3;
  }

  /** The red seats. Only for a position with all four hands filled in. */
  red(): i32 {
    let red = 0;
    for (let seat = 0; seat < 4; seat++) red |= i32(count(this.hand(seat) + this.played(seat), RED_TEN) > 0) << seat;
    return red;
  }

  bound(red: i32, most: bool): i32 {
    return blackBound(this.rules, red, this.out, this.firstOut, most);
  }

  /** Whether the game would be over with these seats red. */
  overWith(red: i32): bool {
    return this.bound(red, false) === this.bound(red, true);
  }

  over(): bool {
    return this.out !== 0 && this.overWith(this.red());
  }

  /** The least or the most that a seat can still score, for each of its `shares`. */
  payoffBound(seat: i32, most: bool): i32 {
    const red = this.red();
    let stake = this.stake;
    // Each red seat that has yet to take its turn may still declare.
    for (let step = 0; step < this.waiting; step++) stake <<= (red >> ((this.turn + step) & 3)) & 1;
    return stake * ((red >> seat) & 1 ? -this.bound(red, !most) : this.bound(red, most));
  }

  /** A lone player wins or loses against each of the other three. */
  shares(seat: i32): i32 {
    return this.red() === 1 << seat ? 3 : 1;
  }

  /** A seat's points, once the game is over. */
  points(seat: i32): i32 {
    return this.payoffBound(seat, true) * this.shares(seat);
  }

  /** Makes a move with the mover's cards. */
  play(move: i32): void {
    this.setHand(this.turn, this.hand(this.turn) - cardsOf(move));
    this.observe(move);
  }

  /** Makes a move's public changes, and touches no hand. */
  observe(move: i32): void {
    if (this.phase === Phase.DECLARING) this.declare(move);
    else this.playOrPass(move);
  }

  private begin(phase: Phase): void {
    this.phase = phase;
    this.waiting = phase === Phase.PLAYING ? 0 : 4;
  }

  private declare(move: i32): void {
    this.exposed += one(this.turn) * u64(move - Move.NO_DECLARATION);
    if (move !== Move.NO_DECLARATION) this.stake *= 2;
    this.turn = turnAfter(this.turn, -1, 0);
    if (--this.waiting === 0) this.begin(Phase.PLAYING);
  }

  private playOrPass(move: i32): void {
    const seat = this.turn;
    this.remember(move);
    if (move !== Move.PASS) {
      store<u64>(changetype<usize>(this) + (seat << 3), this.played(seat) + cardsOf(move), 32);
      this.cardsLeft -= one(seat) * u64(sizeOf(move));
      if (!this.out && !this.left(seat)) this.firstOut = seat;
      this.out |= i32(this.left(seat) === 0) << seat;
      this.top = move;
      this.owner = seat;
    }
    const next = turnAfter(seat, this.owner, this.out);
    if (next >= LEADS) this.top = Move.PASS;
    this.turn = next & 3;
  }

  private remember(move: i32): void {
    const seat = this.turn;
    const pair = seat * 4 + this.owner;
    const top = this.top;
    if (top === Move.PASS) {
      const high = kindOf(move) <= Kind.PAIR && lowOf(move) >= Rank.JACK;
      this.lastLead = replaced(this.lastLead, seat, kindOf(move) <= Kind.PAIR ? kindOf(move) * 2 + i32(high) : 4);
    } else if (move !== Move.PASS) {
      this.beat = tallied(this.beat, pair);
      if (kindOf(move) >= Kind.BOMB3 || lowOf(move) >= Rank.ACE) this.beatHard = tallied(this.beatHard, pair);
    } else if (kindOf(top) <= Kind.PAIR) {
      const rank = lowOf(top);
      if (rank <= Rank.QUEEN + i32(kindOf(top) === Kind.SINGLE)) this.letStand = tallied(this.letStand, pair);
      if (kindOf(top) === Kind.SINGLE) this.lowestSinglePassed = lowered(this.lowestSinglePassed, seat, rank);
      else this.lowestPairPassed = lowered(this.lowestPairPassed, seat, rank);
    }
  }
}
