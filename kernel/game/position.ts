// A game in progress. Sets of seats are four bits, and tallies by seat or by pair of seats are four bits each.

import {
  cardsOf,
  HouseRule,
  Kind,
  kindOf,
  lowOf,
  Move,
  PHASES,
  Phase,
  phaseAfter,
  Rank,
  sizeOf,
} from "../generated/rules";
import { count, hasBomb, one, RED_TEN } from "./cards";
import { blackBound, hasRule, LEADS, turnAfter } from "./rules";

/** In moves: three rounds before the first lead, and each card played singly, with three passes after it. */
export const LONGEST_GAME = 11 + 4 * 52;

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

export function mayChallenge(hand: u64): bool {
  return count(hand, RED_TEN) === 0 && hasBomb(hand);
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
  /** The seats that have exposed their red tens, or that a challenge has shown to have none. */
  cleared: i32;
  /** The seat that challenged, or -1. */
  challenger: i32;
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
    this.challenger = -1;
    this.endRound();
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

  /** Whether this seat is known to hold at least part of a bomb, since it challenged and has yet to play one. */
  owesBomb(seat: i32): bool {
    return seat === this.challenger && !hasBomb(this.played(seat));
  }

  /** Whether a seat may hold this hand, given what it showed and whether it challenged. */
  fits(seat: i32, hand: u64): bool {
    if ((this.cleared >> seat) & 1 && count(hand, RED_TEN) !== this.tensKept(seat)) return false;
    return seat !== this.challenger || hasBomb(hand + this.played(seat));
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
    return this.highestStake(red) * ((red >> seat) & 1 ? -this.bound(red, !most) : this.bound(red, most));
  }

  /** The stake, if each seat that may yet declare does so, and one that may yet challenge. */
  private highestStake(red: i32): i32 {
    const declaring = this.phase === Phase.DECLARING;
    if (!declaring && this.phase !== Phase.CHALLENGING) return this.stake;
    let stake = this.stake;
    let challenges = false;
    for (let step = 0; step < 4; step++) {
      const seat = (this.turn + step) & 3;
      const waits = step < this.waiting;
      if (declaring && waits) stake <<= (red >> seat) & 1;
      if (declaring || waits) challenges = challenges || mayChallenge(this.hand(seat));
    }
    return stake << i32(challenges && hasRule(this.rules, HouseRule.CHALLENGING));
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
    if (this.phase === Phase.PLAYING) this.playOrPass(move);
    else this.speak(move);
  }

  /** Until the first lead, the owner is the seat that will make it. */
  private endRound(): void {
    this.phase = phaseAfter(this.rules * PHASES + this.phase);
    this.waiting = this.phase === Phase.PLAYING ? 0 : 4;
    this.turn = this.owner;
  }

  private speak(move: i32): void {
    const seat = this.turn;
    const passes = move === Move.NO_DECLARATION;
    if (!passes && this.phase !== Phase.SHOWING) this.stake *= 2;
    if (!passes || this.phase === Phase.SHOWING) this.cleared |= 1 << seat;
    if (this.phase !== Phase.CHALLENGING) {
      this.exposed += one(seat) * u64(move - Move.NO_DECLARATION);
    } else if (!passes) {
      this.challenger = seat;
      this.phase = Phase.SHOWING;
      this.waiting = 4;
    }
    this.turn = turnAfter(seat, -1, 0);
    if (--this.waiting === 0) this.endRound();
  }

  /** The red seats if a partner would take over the lead, as `turnAfter` takes them. */
  private openRed(): i32 {
    if (!((this.out >> this.owner) & 1) || !hasRule(this.rules, HouseRule.PARTNER_LEADS)) return 0;
    let red = 0;
    let shown = 0;
    for (let seat = 0; seat < 4; seat++) {
      red |= i32(this.tensShown(seat) > 0) << seat;
      shown += this.tensShown(seat);
    }
    return shown === 2 ? red : 0;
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
    const next = turnAfter(seat, this.owner, this.out, this.openRed());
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
