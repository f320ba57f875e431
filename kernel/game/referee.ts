// Checks a record card by card, suits and all, which the rest of the kernel does without.

import { cardsOf, Move, Phase, Rank } from "../generated/rules";
import { take, unread } from "../mailbox";
import { indexOfAction, listActions } from "../network/actions";
import { one, RED_TEN } from "./cards";
import { Position } from "./position";

// A card's place in the deck is four times its rank, plus its suit: spades, hearts, clubs or diamonds.
const OPENING_CARD = 1;
const HELD = memory.data(4 * 8, 8);

function faceOf(place: i32): i32 {
  return place >> 2 === Rank.TEN && place & 1 ? RED_TEN : place >> 2;
}

/** Reads the rules, and each hand's places in the deck. False unless each hand is in order and every card is dealt. */
export function takeRecordedDeal(game: Position): bool {
  const rules = take();
  let dealt: u64 = 0;
  let first = 0;
  for (let seat = 0; seat < 4; seat++) {
    let hand: u64 = 0;
    for (let card = 0; card < 13; card++) {
      const bit = u64(1) << u64(take());
      if (bit < hand) return false;
      hand |= bit;
    }
    store<u64>(HELD + (seat << 3), hand);
    dealt |= hand;
    if ((hand >> OPENING_CARD) & 1) first = seat;
  }
  game.start(first, rules);
  for (let seat = 0; seat < 4; seat++) {
    for (let hand = load<u64>(HELD + (seat << 3)); hand; hand &= hand - 1)
      game.setHand(seat, game.hand(seat) + one(faceOf(i32(ctz(hand)))));
  }
  return popcnt(dealt) === 52;
}

/** Reads the rest of the request as moves, each its number and its cards in two halves. -1 if one is illegal. */
export function takeRecordedMoves(game: Position): i32 {
  let made = 0;
  for (; unread(); made++) {
    let move = take();
    const cards = u64(take()) | (u64(take()) << 26);
    const held = HELD + (game.turn << 3);
    if (move === Move.PASS && game.phase !== Phase.PLAYING) move = Move.NO_DECLARATION;
    // A challenge shares its number with showing a ten, but has no card.
    if (move === Move.CHALLENGE && (cards === 0) !== (game.phase === Phase.CHALLENGING)) return -1;
    if (game.over() || cards & ~load<u64>(held)) return -1;
    listActions(game, game.hand(game.turn));
    if (indexOfAction(move) < 0) return -1;
    if (cardsOf(move)) store<u64>(held, load<u64>(held) ^ cards);
    game.play(move);
  }
  return made;
}
