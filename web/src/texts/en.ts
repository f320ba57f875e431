import { ENGLISH } from "../generated/english.ts";
import { ALL_RULES, NAMES } from "../generated/protocol.ts";
import type { Occasion } from "../learn/lines";
import type {
  AdviceShown,
  BadText,
  Cue,
  DataFault,
  Decision,
  Doubling,
  Evidence,
  Habit,
  Highlight,
  Hint,
  HouseRule,
  ImportOutcome,
  LevelName,
  LogEntry,
  MatchShown,
  MoveShown,
  Phase,
  Play,
  Preset,
  PuzzleLine,
  Reason,
  Refusal,
  Result,
  Role,
  RuleSet,
  Said,
  Score,
  SeatNumber,
  Side,
  Step,
  Story,
  Theme,
  Tier,
  Tip,
  Topic,
  UpkeepShown,
} from "../protocol";
import { dated, percent, signed } from "./numbers.ts";
import { rankName, ranksOf, redTensIn, shapeOf } from "./ranks.ts";

const names = NAMES as [string, string, string, string];
const levels: Record<LevelName, string> = { easy: "Easy", normal: "Normal", hard: "Hard" };
const roles = { red: "Red side", black: "Black side", alone: "Red, alone" };
const SUITS: Record<string, string> = { S: "spades", H: "hearts", C: "clubs", D: "diamonds" };
const COURTS: Record<string, string> = { J: "jack", Q: "queen", K: "king", A: "ace" };

const plural = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;
const several = (rank: string) => `${COURTS[rank] ?? rank}s`;
const whose = (seat: number) => (seat ? `${names[seat]}’s` : "your");
const cardsLeft = (count: number) => `${plural(count, "card")} left`;
const list = (items: string[]) => new Intl.ListFormat("en-GB").format(items);
const listed = (seats: SeatNumber[]) => list([...seats].sort().map((seat) => names[seat]));
const matchPlaces = ["", "1st", "2nd", "3rd", "4th"];
const placing = ([own = 0, ...others]: number[]) => (others.includes(own) ? "tied for " : "") + matchPlaces[own];
const came = (places: number[]) => placing(places).replace(/^(?=\d)/, "came ");
const wonAlone = (places: number[]) => places[0] === 1 && !places.includes(1, 1);
const standsAt = (places: number[]) => (Math.max(...places) > 1 ? `You are ${placing(places)}` : "All square");
const WON_MATCH = "You win the match!";
const placed = (places: number[]) => (wonAlone(places) ? WON_MATCH : `You ${came(places)} in the match.`);
const PLACES = ["", "first", "second", "third"];

const houseRules: Record<HouseRule, [name: string, line: string]> = {
  "tens-high": ["Tens high", "A red ten played alone is the highest single, above the 2."],
  "tens-bomb": ["Tens bomb", "Both red tens, played as a pair, are the highest bomb."],
  "short-straights": ["Short straights", "A straight needs only three cards."],
  declaring: ["Declaring", "Show your red tens before the first lead, and the points double."],
  catching: [
    "Catching",
    "A side wins only if it has the first player out and finishes first. If no opponent gets out, the points double.",
  ],
  "partner-leads": [
    "Partner leads",
    "Once both red tens are shown, a player who goes out hands the lead to a partner.",
  ],
  challenging: [
    "Challenging",
    "A Black player who holds a bomb may force the red tens to be shown. That doubles the points.",
  ],
};
const presets: Record<Preset, string> = { standard: "Standard", northeastern: "Northeastern" };

function playName({ kind, low, high }: Play): string {
  const [from, to] = [rankName(low), rankName(high)];
  return {
    single: `single ${COURTS[from] ?? from}`,
    pair: `pair of ${several(from)}`,
    straight: `straight ${from}–${to}`,
    pair_run: `pair run ${from}–${to}`,
    bomb3: `bomb of three ${several(from)}`,
    bomb4: `bomb of four ${several(from)}`,
    top_ten: "red ten",
    tens_bomb: "bomb of red tens",
  }[kind];
}

/** A move that is no play: as a choice, as its player calls it, and as something that they did. */
const SAID: Record<Said, [name: string, call: string, deed: string]> = {
  pass: ["pass", "Pass", "passed"],
  declare: ["declare", "I’m Red!", "declared"],
  no_declaration: ["stay hidden", "No call", "did not declare"],
  challenge: ["challenge", "Challenge!", "challenged"],
  no_challenge: ["don’t challenge", "Pass", "did not challenge"],
  show: ["show", "Red ten!", "had to show"],
  no_ten: ["pass", "No ten", "had no red ten to show"],
  shown_already: ["pass", "Already shown", "had declared already"],
};

const deed = ({ said, cards }: MoveShown) =>
  SAID[said ?? "pass"][2] + (cards.length > 1 ? " both red tens" : said === "show" ? " a red ten" : "");

function revealed(seat: SeatNumber, side: Side): string {
  return `${seat ? `${names[seat]} is` : "You are"} on the ${roles[side]}`;
}

/** A declaration, a challenge, or the red tens that a challenge brought out. */
const spoke = (move: LogEntry) =>
  `${names[move.seat]} ${deed(move)}${move.cards.length > 1 ? `, and ${move.seat ? "is" : "are"} alone` : ""}${move.said === "show" ? "" : `! Stake ×${move.stake}`}`;
const inherits = (seat: SeatNumber) =>
  seat ? `${names[seat]}’s partner is out, so ${names[seat]} leads` : "The lead passes to you";
const wentOut = ({ seat, place }: LogEntry) => `${seat ? `${names[seat]} is` : "You are"} ${PLACES[place]} out`;

/** Why the game ended as it did. */
function why({ ending, first, finishers, caught, outcome, shared, lone }: Result): string {
  const among = (seats: SeatNumber[]) => listed(seats).replace("You", "you");
  const others = first && !shared ? "the three of you" : "the other three";
  const left = ([0, 1, 2, 3] as const).find((seat) => seat !== first && !finishers.includes(seat));
  const partner = left ? `${whose(first)} partner ${names[left]}` : "you";
  const rest = lone === null ? partner : `${whose(first)} partners finished`;
  return {
    side_out: finishers.includes(first)
      ? `${listed(finishers)} were the first side to finish.`
      : `${listed(finishers)} were the first side to finish, though ${among([first])} went out first.`,
    lone_first: `${names[first]} had both red tens, and beat ${others}.`,
    beat_lone: `${names[lone ?? 0]} had both red tens, but ${among([first])} went out first.`,
    caught: `${outcome === "won" && !shared ? "Your side" : listed(finishers)} caught ${among(caught)}.`,
    caught_all:
      caught.length > 2
        ? `${names[first]} had both red tens, and went out before ${others}.`
        : `${listed(finishers)} caught ${caught.length > 1 ? "both " : ""}${among(caught)}.`,
    draw: `${names[first]} went out first, but ${among(finishers)} got out before ${rest}, so nobody scores.`,
  }[ending];
}

const outcomes = { won: "You win", lost: "You lose", drawn: "A draw", abandoned: "" };
const headline = ({ shared, winner, outcome }: Result) =>
  shared ? (winner ? `${roles[winner]} wins` : outcomes.drawn) : outcomes[outcome];

/** The coach's English is written once, in Python, for the command too. */
const filled = (sentence: string, fields: Record<string, unknown>) =>
  sentence.replaceAll("'", "’").replace(/\{(\w+)\}/g, (_, name) => String(fields[name]));

function named(cards?: string[]): string {
  const { low, high, paired, size, colour } = shapeOf(cards);
  if (low !== high) return `${paired ? "pair run" : "straight"} ${low}–${high}`;
  const name = (colour ? `${colour} ` : "") + (COURTS[low] ?? low);
  const two = colour === "red" ? "two" : "pair of"; // under tens-bomb they are no pair
  return [name, `${two} ${name}s`, `three ${name}s`, `four ${name}s`][size - 1] ?? "";
}

/** Two moves that differ only in the colour of a ten have different names. */
function playedCards(cards: string[]): string {
  const reds = shapeOf(cards).colour ? 0 : redTensIn(cards);
  return named(cards) + (["", " (using a red 10)", " (using both red 10s)"][reds] ?? "");
}

const moveName = ({ play, said, cards }: MoveShown) => (play ? playedCards(cards) : SAID[said ?? "pass"][0]);
const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
const toDo = (move: MoveShown) => (move.play ? "play the " : "") + moveName(move);
const infinitive = (move: MoveShown) => (move.said === "no_challenge" ? "not to challenge" : `to ${toDo(move)}`);
const single = (card: string) => (redTensIn([card]) ? "red\u00a010" : rankName(card.charAt(0)));

const because = (reason: Reason | null) =>
  reason
    ? ` ${filled(ENGLISH.reasons[reason.code], {
        seat: names[reason.seat ?? 0],
        cards: named(reason.cards),
        left_cards: reason.left === 1 ? "one card" : `${reason.left} cards`,
        count: reason.count,
      })}.`
    : "";

const advise = (move: MoveShown, reason: Reason | null) => `${capital(toDo(move))}.${because(reason)}`;

export const table = {
  code: "en",
  /** Whether hands run from high to low, unless the player chooses. */
  falling: false,
  name: "Red Ten",
  title: "Red Ten Card Game",
  comma: ", ",
  names,
  levels,
  roles,
  kinds: { scored: "Scored", assisted: "Assisted", practice: "Practice" },
  card: ([rank = "", suit = ""]: string) => `${COURTS[rank] ?? rankName(rank)} of ${SUITS[suit]}`,
  cardsLeft,

  play: "Play",
  /** With `brief`, the button has a second line to hold. */
  playThis: ({ kind, low, high }: Play, brief: boolean): string => {
    const [from, to] = [rankName(low), rankName(high)];
    const name = {
      single: COURTS[from] ?? from,
      pair: (brief ? "" : "pair of ") + several(from),
      straight: `${brief ? "" : "straight "}${from}–${to}`,
      pair_run: `pairs ${from}–${to}`,
      bomb3: `bomb of ${several(from)}`,
      bomb4: `bomb of ${several(from)}`,
      top_ten: "red ten",
      tens_bomb: "bomb of red tens",
    }[kind];
    return `Play ${name}`;
  },
  wouldReveal: "shows you are Red",
  pass: "Pass",
  cannotBeat: "Can’t beat it",
  hint: "Hint",
  newGame: "New game",
  declare: "Declare",
  doublesPoints: "doubles the points",
  noDeclaration: "Stay hidden",
  challenge: "Challenge",
  noChallenge: "No challenge",
  skip: "Skip to the result",
  takeOver: "Stop auto-play",
  tools: { sort: "Sort", undo: "Undo", auto: "Auto", guide: "Help" },
  autoPlay: "Auto-play",
  sortByRank: "Sort by rank",
  sortByPlays: "Sort into plays",
  menu: "Menu",
  close: "Close",
  guide: "How to play",
  houseRules,
  presets,
  someRules: (count: number) => `${count} rules`,
  stake: "Stake",

  yourHand: "Your hand",
  cannotBePlayed: "cannot be played now",
  direction: "Play runs counter-clockwise: you, Fox, Panda, Owl",
  onTurn: "to play",
  places: ["", "1st out", "2nd out", "3rd out"],
  caught: "Caught",
  bomb: "Bomb!",
  redTensShort: "Red",
  sides: { red: "Red", black: "Black" },
  relations: { partner: "Partner", opponent: "Opponent" },
  sideUnknown: "Side unknown",
  mustBeBlack: "Must be Black",
  challenger: "Challenger",
  markGuess: "mark your guess",
  guessed: { red: "Red?", black: "Black?" },
  redChance: (chance: number) => `${percent(chance)} red`,
  stillHolds: "Shown, and still in hand",
  revealed,
  spoke,
  inherits,
  wentOut,
  deed,
  caption: (move: LogEntry) => names[move.seat] + (move.play ? `: ${playName(move.play)}` : ` ${deed(move)}`),
  /** These two are also recorded (docs/extending.md). */
  call: (said: Said, wording: number): string => (said === "pass" && !(wording % 3) ? "I’ll pass" : SAID[said][1]),
  lastCall: (left: number, seat: SeatNumber): string =>
    (({ 2: ["All gone!", "Last card!", "Just two left!"], 3: ["That’s all.", "One left.", "Two left."] })[
      seat as number
    ] ?? ["I’m out!", "One card left!", "Two cards left!"])[left] ?? "",
  welcome: "Choose your rules",
  presetLines: {
    standard: "Simple rules, quick to learn",
    northeastern: "High red tens, bigger stakes",
  },
  teachMe: "New? Teach me",
  newRules:
    "Northeastern now has two more rules: Partner leads and Challenging. Your totals so far stay with your five.",
  addRules: "Add them",
  noThanks: "No thanks",
  chatApp:
    "Games played here are saved only inside this app. To keep them safer, tap ··· and open this page in your browser.",
  leave: "Leave",
  exercises: { guided: "Guided game", lesson: "Lesson", puzzle: "Puzzle", daily: "Daily puzzle" },
  tips: {
    alone: "You hold both red tens, so you have no partner. To win, be the first to go out.",
    against_one:
      "One player has shown both red tens. The other two are your partners: stop that player going out first.",
    first_out: "Going out shows a player’s side. Play goes on until both players of one side are out.",
    "tens-high": "Here a red ten, played alone, beats even a 2.",
    "tens-bomb": "Here the two red tens together are the highest bomb.",
    "short-straights": "Here three cards in a row are already a straight.",
    declaring: "Here a red ten may be declared before the first lead. That shows a side, and doubles the points.",
    catching: "The side that was first out cannot lose now. The other side can still draw, by being all out first.",
    "partner-leads": "Once both red tens are shown, a player who goes out unbeaten hands the lead to their partner.",
    challenging:
      "Here a Black player with a bomb may challenge. The red tens must then be shown, and the points double.",
  } as Partial<Record<Tip, string>>,
  gotIt: "Got it",
  shuffling: "Shuffling…",
  yourLead: "Your lead: play anything",
  yourInheritance: (partner: SeatNumber) => `Your partner ${names[partner]} is out, so you lead`,
  yourSay: (tens: number): string =>
    [
      "You hold a bomb. Challenge the Red side?",
      "You hold a red ten. Declare it?",
      "You hold both red tens. Declare them?",
    ][tens] ?? "",
  rounds: {
    declaring: "Anyone declaring a red ten?",
    challenging: "Anyone challenging?",
    showing: "Any hidden red ten must now be shown",
  } as Record<Exclude<Phase, "playing">, string>,
  yourTurn: (play: Play) => `Your turn. Beat the ${playName(play)}?`,
  nothingBeats: (play: Play) => `You can’t beat the ${playName(play)}`,
  autoPlaying: "The computer is playing for you",
  downloading: "Loading Hard and the coach…",
  downloadFailed: "The download failed. Trying again…",
  whyThis: "Why?",
  refusal: (code: Refusal, top: Play | null, rules: RuleSet) =>
    ({
      game_over: "The game is over",
      not_held: "You do not hold those cards",
      repeated: "A card cannot be played twice",
      nothing_selected: "Pick your cards first",
      must_lead: "You lead, so you must play",
      must_speak: "Play has not begun. Answer with one of the buttons",
      cannot_declare: "Only a red ten can be declared, before the first lead",
      cannot_challenge: "Only a Black player with a bomb can challenge, before the first lead",
      must_show: "After a challenge, every red ten must be shown",
      too_low: `That does not beat the ${top && playName(top)}`,
      needs_bomb: "Only a higher bomb beats a bomb",
      needs_four: "A bomb of four cards beats any bomb of three",
      only_bombs: "A red ten is the highest single: only a bomb beats it",
      unbeatable: "Nothing beats the bomb of red tens",
      wrong_kind: `Beat the ${top && playName(top)} with the same kind of play, or a bomb`,
      wrong_length: `You need ${top?.size} cards, like the play on the table`,
      bomb_with_extras: "A bomb is played alone, with no other cards",
      bad_pair: "A pair needs two cards of one rank",
      short_straight: `A straight needs at least ${rules.shortest_straight} cards`,
      short_pair_run: "A pair run needs at least three pairs",
      run_with_two: "A run stops at the ace, so it cannot have a 2",
      gap: "A run cannot have a gap",
      no_play: "That is not a single, a pair, a straight, a pair run or a bomb",
    })[code],

  dealt: (role: Role) => `The cards are dealt. You are ${role === "alone" ? "" : "on the "}${roles[role]}.`,
  undone: "Your move is taken back.",
  happened(move: LogEntry): string {
    const { seat, play, left, reveals, heir } = move;
    return [
      `${play ? `${names[seat]} played a ${playName(play)}` : move.event === "pass" ? `${names[seat]} ${deed(move)}` : spoke(move)}.`,
      heir !== null && `${inherits(heir)}.`,
      move.nearly_out && `${cardsLeft(left)}.`,
      move.place && `${wentOut(move)}.`,
      reveals && `${revealed(seat, reveals)}.`,
    ]
      .filter(Boolean)
      .join(" ");
  },
  ended: (result: Result) =>
    `${headline(result)}. ${why(result)}${result.shared ? "" : ` Your points: ${signed(result.points[0])}.`}`,

  headline,
  why,
  sharedGame: "A shared game",
  matchAndRank: "Match and rank",
  matchPoints: "Points in this match",
  inMatch: "Total ",
  gameOfMatch: ({ game, of }: Score) => (game < of ? ["Game", `${game} of ${of}`] : ["Last", "game"]),
  lastGame: "The last game of the match",

  assistedShort: "Assisted",
  dailyShort: "Daily",
  spendsDaily: "This is today’s daily deal, already part played. If you move now, you lose your one scored go at it.",
  dailyFromStart: "Play it from the start",
  switchNow: "Switch to it",
  badText: ({ code, at, given }: BadText) =>
    ({
      too_long: "That is too long: a record is at most 10 KB.",
      later_version: "That record is from a later version of Red Ten.",
      not_a_record: "That is not a deal number, a Red Ten link or a record.",
      bad_deal: "That record does not deal the 52 cards, 13 to each player. It may have been cut short.",
      bad_card: `${at ? `Move ${at} of` : "The deal in"} that record has something that is not a card. It may have been cut short.`,
      bad_rule: `“${given}” is no house rule’s letter. They are ${list([...ALL_RULES.letters])}.`,
      bad_declaration: `Move ${at} of that record, “${given}”, is no declaration. They are DTH, DTD and DTHTD.`,
      illegal_move: `Move ${at} of that record is against the rules: ${given}.`,
      bad_number: "No deal has that number.",
      many_numbers: "There is more than one number in that. Give the deal’s number alone.",
    })[code],

  log: "Plays so far",
  levelAndRules: "Level and rules",
  counter: "Card counter",
  backUp: "Back up",
  backupReminder: (games: number, onIos: boolean) =>
    `${games} of your games are not backed up. ${onIos ? "Safari may erase them after a week away." : "They are only in this browser."}`,
  notices: {
    cannot_save:
      "Your game cannot be saved just now: this browser’s storage is full, blocked or not answering. You can still play.",
    kept_damaged: "Part of the save was damaged, and has been kept aside. Your history is untouched.",
    kept_later: "The saved game is from a later version. It has been kept aside, and a new game dealt.",
    waiting: "Saving works again. An earlier unfinished game was found, and waits in the menu.",
    late_daily: "You had already played that daily deal, so the later go counts as practice.",
  },
  broken: "The game could not start. Check your connection; your saved game is safe.",
  loading: "Loading…",
  notLoaded: "This could not be downloaded. Check your connection; your game is safe.",
  updateReady: "A new version is ready.",
  reload: "Reload",
};

export type Texts = typeof table;

/** These, with the hints' and the result's, come with the dialogs' code (`dialogs/texts.ts`). */
export const dialogs = {
  moveName,
  advise,
  hinted: ({ place, of, move, advice }: Hint) =>
    place === 1 ? advise(move, advice?.reason ?? null) : `You could also ${toDo(move)}. ${place}/${of}`,
  lastOutcomes: { won: "Game won", lost: "Game lost", drawn: "Game drawn", abandoned: "" },
  standing: (points: number, { game, of, places, points: [total], finished }: Score): string =>
    `${points ? signed(points) : "No points"} this game, total ${signed(total)}. ${
      finished ? placed(places) : `${standsAt(places)}, with ${plural(of - game, "game").replace(" ", "\u00a0")} left.`
    }`,
  notCounted: (game: number) => `Games with undo or auto-play don’t count, so game\u00a0${game} is still to play.`,
  forfeit: (cost: number): string =>
    `This game won’t count, so you’ll play another in its place.${cost ? ` You’ll also pay ${cost} rank points when the match ends.` : ""}`,
  base: (points: number) => plural(points, "point"),
  forAlone: "alone",
  gloss: (words: string) => ` (${words})`,
  declaredTwice: "both declared",
  says: (seat: SeatNumber) => `${names[seat]}: `,
  nextMatch: "New match",
  nextGame: "Next game",
  playAgain: "Play again",
  toFinish: "Match result",
  tripled: (seat: SeatNumber) => `triple for ${names[seat]}, who was alone`,
  doublings: { declared: "declared", challenged: "challenged", caught: "all caught" } as Record<Doubling, string>,
  ownMovesOnly: "Auto-play’s moves are not graded.",
  backToGame: "Back to my game",
  guessScore: (right: number, made: number): string => `You guessed ${right} of ${made} right.`,
  dealNumber: (number: string) => `Deal ${number}`,
  thisDeal: "This deal",
  assist: {
    titles: { undo: "Take your move back?", auto_play: "Let the computer play for you?" },
    no: "Cancel",
    yes: { undo: "Undo", auto_play: "Auto-play" },
  },
  giveUp: {
    title: (inSight: boolean): string =>
      inSight ? "Give up this game?" : "Give up the game that you left unfinished?",
    note: "You will not be able to finish it.",
    daily: " Only your first go at a daily deal is scored, so another will be practice.",
    no: "Keep playing",
    yes: "Give up and redeal",
  },
  sharing: {
    button: "Share",
    invite: "Try this deal of Red Ten.",
    inviteToday: "Try today’s daily deal of Red Ten.",
    line: ({ outcome, points }: Result, level: LevelName) =>
      `I ${{ won: "won", lost: "lost", drawn: "drew", abandoned: "left" }[outcome]} this Red Ten deal on ${levels[level]}${points[0] ? ` (${signed(points[0])})` : ""}. How would you do with my cards?`,
    daily: (day: string, points: number, par: number | null, accuracy: number | null) =>
      `Red Ten daily deal, ${day}: I scored ${signed(points)}${par === null ? "" : `, and Hard ${signed(par)}`}.${accuracy === null ? "" : ` Accuracy ${accuracy}.`}`,
  },
  par: (points: string) => `Hard’s score with your cards: ${points}`,
  practiceNote: "This is practice, so it does not count.",
  matchPlaces,
  reviewTitle: "Review",
  accuracy: "Accuracy",

  mute: "Mute",
  unmute: "Turn sound on",

  learn: "Learn",
  learnNote: "A guided game, lessons and puzzles",
  today: "Today",
  guideFor: (shown: string, other: string, chosen: boolean): [says: string, offer: string] =>
    chosen
      ? [`These are your rules: ${shown}. The game on the table has others.`, `Show ${other}`]
      : [`These are the rules of the game on the table: ${shown}.`, `Show ${other}`],
  planNote: "One way to play the rest of your hand:",
  prospects: {
    choice: (move: MoveShown) => (move.play ? `Play ${moveName(move)}` : "Pass"),
    cards: "Cards left",
    plays: "Fewest plays left",
    singles: "Single cards left",
    bombs: "Bombs left",
    beatenBy: "Can be beaten by",
    beaten: { nothing: "nothing", bombs: "bombs only", plays: "higher cards" },
    leads: "Your chance to lead next",
    caveats: {
      evens_out: () => "This trick may go differently, but that hardly changes the result.",
      not_worth: (rival: MoveShown) =>
        `You lead next more often if you ${toDo(rival)}, but you do worse by the end of the game.`,
    },
    goesOut: (seat: number) => `${names[seat]} goes out right away`,
    tenths: (tenths: number) => `${tenths} in 10`,
    outcome: ({ move, rival, ahead }: AdviceShown) =>
      ahead
        ? `On average, it is better ${infinitive(move)}${move.play || rival.play ? ` than ${infinitive(rival)}` : ""}.`
        : `In the end, you would do about as well ${infinitive(rival)}.`,
  },
  daily: "Daily deal",
  dailyNotes: {
    new: "The same cards for everyone today",
    unfinished: "Carry on where you left off",
    played: "Played today; another go is practice",
  },
  switchGame: "Switch to your other game",
  gamesWaiting: (count: number) => `${plural(count, "unfinished game")} waiting`,
  offline: {
    preparing: "Getting ready for offline play…",
    retrying: "Not ready for offline play yet. Trying again…",
    ready: "Ready to play offline",
  },
  openDeal: "Play a deal by number",
  dealField: "Deal number, link or record",
  deal: "Deal",
  share: {
    invitation: "An invitation",
    message: "Your result",
    title: "Share this deal",
    number: "Deal number",
    dealLink: "Link to play the deal",
    gameLink: "Link to the finished game",
    note: "A number gives the same cards at every level, on every device. A link holds the whole game, so nothing is uploaded.",
    copy: "Copy",
    copied: "Copied",
    replay: "Replay this deal",
  },
  latestFirst: "The latest is first. A line ends each trick.",
  noPlaysYet: "Nobody has played yet.",
  reading: "Read the sides",
  readingNote: (level: LevelName) =>
    `This comes from your cards and the plays so far, and allows for how ${levels[level]} plays.`,
  evidence: ({ code, other = 0, cards, top, left, of }: Evidence) =>
    ({
      tens_accounted: "Both red tens are accounted for",
      by_counting: "The cards left, and who is out, allow nothing else",
      challenged: "Challenged, which only Black may do",
      showed_none: "Had no red ten to show after the challenge",
      did_not_challenge: "Did not challenge",
      did_not_declare: "Did not declare",
      let_stand: `Let ${whose(other)} ${ranksOf(top)} stand`,
      beat: `Beat ${whose(other)} ${ranksOf(top)} with ${ranksOf(cards)}`,
      led: `Led ${ranksOf(cards)}`,
      holds_share: `Holds ${left} of the ${of} cards that you cannot see`,
    })[code],
  pointsTo: { red: "More likely red", black: "More likely black" },

  settings: {
    title: "Settings",
    level: "Level",
    rules: "Rules",
    presetNotes: { standard: "No house rules", northeastern: "All seven house rules" },
    ownRules: "Choose your own house rules",
    levelNotes: {
      easy: "Plays like a beginner, slips and all.",
      normal: "Plans its hand and looks after its partner.",
      hard: "Reads the table and thinks ahead, without peeking.",
    } as Record<LevelName, string>,
    fromNextGame: "This applies from the next game.",
    matchWaits: " Your match here will wait until you switch back.",
    dealNow: "Switch now",
    lightBudget: "This device is slow, so Hard thinks a little less far.",
    speed: "Speed",
    speeds: { calm: "Calm", steady: "Steady", quick: "Quick" },
    counter: "Card counter",
    read_sides: "Read the sides",
    auto_pass: "Pass for me",
    sound: "Sound",
    calls: "Voices",
    company: "Reactions",
    large_text: "Large text",
    letter_keys: "Letter keys",
    notes: {
      counter: "Shows which cards are still out",
      read_sides: "The chance that each player is red, and why",
      auto_pass: "Only when you have nothing high enough",
      sound: "",
      calls: "Each player calls their plays aloud",
      company: "The players pull faces, and make a remark now and then",
      large_text: "",
      letter_keys: "P passes, H hints, D declares or challenges, N deals a new game",
    },
    sort: "Sorting",
    sorts: { rank: "By rank", plays: "Into plays" },
    on: "On",
    off: "Off",
    automatic: "Automatic",
    withValue: (name: string, value: string) => `${name} (${value})`,
    order: "Order of the hand",
    orders: { rising: "Low to high", falling: "High to low" },
    theme: "Theme",
    themes: { auto: "Automatic", light: "Light", dark: "Dark" },
    language: "Language",
    browsersLanguage: "Automatic",
  },

  match: {
    over: "Match result",
    game: (number: number) => `Game ${number}`,
    total: "Total",
    soFar: ({ games, of, places }: MatchShown) =>
      games.length
        ? `${standsAt(places)} after ${games.length} of ${of} games.`
        : `A match is ${of} games, and the highest total wins it.`,
    allTime: (rules: string, totals: number[]) =>
      `Points in all your scored games (${rules}): ${totals.map((points, seat) => `${names[seat]}\u00a0${signed(points)}`).join(", ")}.`,
    waiting: "Unfinished matches",
    carryOn: "Continue",
    headline: (places: number[]) => (wonAlone(places) ? WON_MATCH : `You ${came(places)}`),
    boast: (places: number[]) => (wonAlone(places) ? "I won the match!" : `I ${came(places)}`),
    me: "Me",
    bestMoment: "Your best moment",
    highlight: ({ code, game, move }: Highlight, own = false) =>
      `In game ${game}, ${own ? "I" : "you"} ${
        {
          alone: "won alone against three",
          caught_all: "went out first, and the other side was caught",
          last_bomb: "went out with a bomb",
          outbid: "beat a bomb with a bigger one",
          long_run: `got rid of ${move.cards.length} cards in one go`,
          first_out: "went out first",
          bomb: `played a bomb of ${named(move.cards)}`,
          play: `played the ${named(move.cards)}`,
        }[code]
      }.`,
    share: "Share a picture",
    save: "Save the picture",
    holdToSave: "You can also press and hold the picture.",
    rank: "Rank",
    tiers: {
      newcomer: "Newcomer",
      bronze: "Bronze",
      silver: "Silver",
      gold: "Gold",
      jade: "Jade",
      diamond: "Diamond",
      master: "Master",
      champion: "Champion",
    } as Record<Tier, string>,
    rankIs: (tier: string) => `Rank: ${tier}`,
    promoted: (tier: string) => `Promoted to ${tier}!`,
    demoted: (tier: string) => `Down to ${tier}`,
    changed: (points: number): string => (points ? `${signed(points)} rank points` : "No change"),
    toNext: (points: number, more: number, tier: string) =>
      `Now ${plural(points, "point")} · ${more} more to reach ${tier}`,
    atTop: (points: number) => `${points} rank points, at the top of the ladder`,
    worth: "Rank points for each place in this match",
    forPlace: (place: number) => `${matchPlaces[place]} place`,
    forTie: (place: number, shared: string[]) =>
      `Average of ${list(shared.map((worth, later) => `${matchPlaces[place + later]}\u00a0(${worth})`))}`,
    forForfeits: (games: number) => `${plural(games, "game")} that didn’t count`,
    floor: "Rank points never go below zero",
    owed: ({ forfeited, penalty }: MatchShown) =>
      `You’ll pay ${penalty} rank points when this match ends, for ${plural(forfeited, "game")} that didn’t count.`,
    lastResult: "See how your last match ended",
    invitation: "Play it at ",
    ceiling: (level: string, tier: string) => `Matches on ${level} can’t take you past ${tier}.`,
    capped: "To rise further, choose a harder level.",
    record: (played: number, won: number) => `${played} ${played > 1 ? "matches" : "match"} played, ${won} won`,
    how: "How ranks work",
    explained: (easy: string, normal: string, forfeit: number) => [
      "Finish a match first or second and you gain rank points. Come third or fourth and you lose some. A tie earns the average of its places. Harder levels pay more. The higher your rank, the more a bad match costs, but a bad place costs a Newcomer nothing.",
      `Easy can’t take you past ${easy}, or Normal past ${normal}. To go higher, play on Hard. A level that you have outgrown no longer changes your rank.`,
      `If you give up, undo or use auto-play, the game doesn’t count. Each such game costs ${forfeit} rank points when the match ends, or more at higher ranks. You never go below zero. Practice games don’t affect your rank.`,
    ],
  },

  statistics: {
    title: "Statistics and history",
    kind: "Kind of game",
    games: "Games",
    wins: "Wins",
    winShare: "Won",
    points: "Points",
    streak: "Winning streak",
    bestStreak: "Best streak",
    drawsInStreak: "A draw doesn’t end a streak.",
    draws: "Draws",
    abandoned: "Given up",
    levelOrRole: "Level or side",
    chart: (points: number, games: number) => `Your points over time: ${signed(points)} after ${plural(games, "game")}`,
    accuracy: (now: number) => `Your accuracy, averaged over recent games: now ${now}`,
    history: "Past games",
    empty: "No games of this kind yet.",
    unread: "This browser’s storage cannot be read, so saved games are missing from what is shown here.",
    unreadGame: "This game could not be read from storage. Try again.",
    more: "Show more",
    outcomes: { won: "Won", lost: "Lost", drawn: "Draw", abandoned: "Given up" },
  },
  backup: {
    title: "Backup",
    note: "Your games live only in this browser. Export them to keep a copy or to move to another device. Importing adds to what is here.",
    standing: ({ exported, at_risk }: UpkeepShown) =>
      exported
        ? `Last export: ${dated(exported, "en")}${at_risk ? ` · ${plural(at_risk, "game")} since` : ""}`
        : "You have not exported from here yet.",
    export: "Export",
    exporting: "Gathering your games…",
    made: (games: number) => `The backup is ready, with ${plural(games, "past game")}.`,
    madePartial: (games: number) =>
      `A partial backup is ready: only the game on the table and ${plural(games, "unsaved game")}.`,
    lookFor: (name: string) => `Is ${name} in your downloads? If not, take the backup another way.`,
    haveFile: "I have the file",
    noted: "Good. Keep it somewhere safe.",
    share: "Share",
    shared: "Shared. Keep it somewhere safe.",
    notShared: "This browser would not share it. Try copying it.",
    copy: "Copy as text",
    copied: "Copied. Paste it somewhere safe, such as a note.",
    notCopied: "This browser would not copy it.",
    notExported: "This browser’s storage could not be read, so no file was made.",
    savePartial: "Save only what is in memory",
    import: "Import",
    importing: "Importing. Keep this page open…",
    paste: "Paste a backup instead",
    pasteField: "Paste the backup here",
    readText: "Use this backup",
    imported: (added: number) =>
      added ? `Imported ${plural(added, "game")}.` : "The backup has no new games for the history.",
    outcomes: {
      partial: () => "This is a partial backup, made when storage could not be read.",
      resumed: () => "Its unfinished game is now on the table.",
      advanced: () => "Your unfinished game has moved on to where the backup has it.",
      finished: () => "A game that was unfinished here is finished in the backup, and now has that result.",
      waiting: (count) => `Waiting in the menu: ${plural(count, "unfinished game")}.`,
      late_daily: (count) => `Now practice, as not the first go at a daily deal: ${plural(count, "game")}.`,
      known: (count) => `Already here: ${plural(count, "game")}.`,
      behind: () => "Left out: an earlier position of your unfinished game.",
      differs: (count) => `Left out: ${plural(count, "game")} that went differently here.`,
      over_here: (count) => `Left out: ${plural(count, "unfinished game")} that ended here.`,
      still_played: (count) => `Left out: ${plural(count, "game")} given up there, but still being played here.`,
      set_aside: (count) => `Kept aside, as damaged or from a later version: ${plural(count, "part")} of the backup.`,
      dropped: (count) => `Left out, as unreadable: ${plural(count, "part")} of the backup.`,
      unknown_settings: (count) => `Left out: ${plural(count, "setting")} that this version does not know.`,
    } as Record<Exclude<ImportOutcome, "added">, (count: number) => string>,
    damaged: {
      settings: "The backup’s settings are damaged, and were not imported.",
      progress: "The backup’s progress in lessons, puzzles and days is damaged. Only what could be read was imported.",
    },
    changedSettings: (settings: string[]) => `Settings changed by the backup: ${settings.join(", ")}.`,
    keptSettings: (settings: string[]) => `Settings kept as you chose them here: ${settings.join(", ")}.`,
    refused: ({ code, field, game }: DataFault) =>
      `${
        {
          too_big: "The backup is over 50 MB.",
          not_json: "This is not a whole backup: it may be cut short. Export it again, and bring all of it.",
          not_ours: "This is not a Red Ten backup.",
          later_version: "The backup is from a later version of Red Ten.",
          damaged: `${game ? `Game ${game} in the backup` : "The backup"} is damaged, at “${field}”.`,
          full: "This browser’s storage is full.",
          unavailable: "This browser’s storage is blocked or has failed.",
          silent: "This browser’s storage is not answering. Try again later: no game is ever imported twice.",
          stopped: "The game stopped working. Reload the page, and import the backup again.",
        }[code]
      }${code === "stopped" || code === "silent" ? "" : " Nothing was changed."}`,
    salvage: "Bring in the undamaged parts",
    ios: {
      title: "On an iPhone or iPad",
      note: "Safari may erase your games after a week away. The home-screen app is safe from that, but it starts empty. To move there:",
      steps: [
        "Export here.",
        "Install: tap Share, then Add to Home Screen.",
        "Open Red Ten from the home screen, and import the file.",
      ],
    },
  },

  review: {
    working: "The coach is going through your moves…",
    grades: {
      best: "Best",
      good: "Good",
      dubious: "Dubious",
      inaccuracy: "Inaccuracy",
      mistake: "Mistake",
      blunder: "Blunder",
    },
    chart: "Your expected points, move by move",
    theDeal: "The deal",
    wholeGame: "The whole game",
    begunAt: (moves: number) => `Begun after ${plural(moves, "move")}`,
    move: (step: number) => `Move ${step}`,
    story: (story: Story) => filled(ENGLISH.stories[story.code], story),
    toMove: (step: number) => `See move ${step}`,
    better: (move: MoveShown, reason: Reason | null) => `Better: ${toDo(move)}.${because(reason)}`,
    usual: (move: MoveShown, reason: Reason | null) =>
      `It cost little or nothing here, but it is seldom the right move. It is sounder ${infinitive(move)}.${because(reason)}`,
    answering: ({ seat, play }: LogEntry) => `Against ${whose(seat)} ${play && playName(play)}`,
    alsoGood: (move: MoveShown) => `That is fine. The coach’s choice: ${toDo(move)}.`,
    agreed: (reason: Reason | null) => `Well chosen.${because(reason)}`,
    noLoss: "Nothing lost",
    dubiousNote:
      "A dubious move is one that strong players seldom make. It lowers your accuracy, though it cost little or nothing this time.",
    habit: (habit: Habit) => filled(ENGLISH.habits[habit.code], habit),
    position: "The position",
    play: "Your play",
    luck: "Luck",
    partsNote: (points: number) =>
      `These add up to your score for the game, ${signed(points)}. Your moves are judged by what you could see. The hidden cards and the other players’ moves count as luck.`,
    cost: ({ loss, stake }: Decision) =>
      `It cost about ${loss.toFixed(loss < 0.1 ? 2 : 1)} points${stake > 1 ? `, at a stake of ×${stake}` : ""}.`,
    toLesson: "Take the lesson",
    yours: "yours",
    tryAgain: "Try it again",
    findBetter: "Find a better move",
    retry: (move: string, grade: string) => `Your new try, ${move}: ${grade}`,
    disclose: "Show the better move",
    playOn: "Play on from here",
    nextMistake: "Next mistake",
    back: "Previous move",
    forward: "Next move",
    backShort: "Previous",
    forwardShort: "Next",
    faceUp: "Hands face up",
    fairness: "Did it peek?",
    tested: (seat: SeatNumber, move: string, same: boolean, asPlayed: boolean) =>
      `${same ? "No. " : ""}With the cards that it could not see dealt afresh, as on the table now, ${names[seat]} chooses “${move}”: ${same ? "the same as" : "not the same as"} with the real ones.${
        asPlayed ? "" : " The move in this game came from another version."
      }`,
  },
};

export type DialogTexts = typeof dialogs;

const theirs = ({ seat, cards }: LogEntry) => `${whose(seat)} ${named(cards)}`;
const made = ({ seat, cards }: LogEntry) => `${names[seat]} played the ${named(cards)}`;
const is = (seat: SeatNumber) => (seat ? `${names[seat]} is` : "You are");
const leads = (seat: SeatNumber) => (seat ? `${names[seat]} leads` : "you lead");
const tried = ({ suggested }: Occasion) => (suggested ? `Try the marked ${named(suggested.cards)}` : "");
const WHAT_IS = {
  pair: "Two cards of one rank are a pair. A higher pair beats it.",
  straight: "Five or more ranks in a row, without a 2, are a straight. A higher one of the same length beats it.",
  pair_run: "Three or more pairs in a row, without 2s, are a pair run. A higher one of the same length beats it.",
  bomb: "Three or four of a rank are a bomb, which beats any other kind of play. Four cards beat three.",
};
const unmet = (what: string) => () => `This did not come up. ${what}`;

/** These are downloaded when they are wanted (`learn/texts.ts`). */
export const teaching = {
  guidedLines: {
    goal: () => "Everyone has 13 cards, and races to get rid of them. But you win as a side, usually two against two.",
    sides: () =>
      "You hold a red ten, so you are Red. Whoever has the other red ten is your partner, and the rest are Black. It is all secret for now.",
    ranks: () =>
      "The 3 is the lowest card. Above the 10 come J, Q, K, A and then 2, the highest. Suits do not count, even for a red ten.",
    lead: ({ last }) =>
      `Whoever is dealt the 3 of hearts leads: they start with any play they like. ${made(last)}. Turns go to the right.`,
    beat: ({ last, beaten }) =>
      `${names[last.seat]} beat ${theirs(beaten)} with the ${named(last.cards)}. To beat a play, make a higher one of the same kind.`,
    pass: ({ last }) => `${names[last.seat]} passed. Anyone but the leader may pass, and still play on a later turn.`,
    trick: ({ top }) => `Nobody beat ${theirs(top)}, so ${leads(top.seat)} next, with any play.`,
    pair: ({ last }) => `${made(last)}. ${WHAT_IS.pair}`,
    straight: ({ last }) => `${made(last)}. ${WHAT_IS.straight}`,
    pair_run: ({ last }) => `${made(last)}. ${WHAT_IS.pair_run}`,
    bomb: ({ last }) => `${made(last)}. ${WHAT_IS.bomb}`,
    own_ten: () => "You have played your red ten, so now everyone knows that you are Red.",
    partner: ({ partner, opponents }) =>
      `${names[partner]} has played the other red ten, and so is your partner! ${listed(opponents)} are Black.`,
    out: ({ last }) =>
      `${is(last.seat)} out, with no cards left. Going out shows a player’s side. The first side with both out wins.`,
    lead_passes: ({ top, turn }) =>
      `Nobody beat ${theirs(top)}. ${is(top.seat)} out, so the lead passes to the next player with cards: ${turn ? names[turn] : "you"}.`,
    won: ({ partner }) =>
      `You win! ${names[partner]} had the other red ten, and was your partner. Yours was the first side with both players out.`,
    lost: ({ partner, opponents }) =>
      `${names[partner]} had the other red ten, and was your partner. ${listed(opponents)} were the first side with both players out, so they win.`,
    points: () => "Each winner gets 1 point, and each loser loses 1.",
    no_pair: unmet(WHAT_IS.pair),
    no_straight: unmet(WHAT_IS.straight),
    no_pair_run: unmet(WHAT_IS.pair_run),
    no_bomb: unmet(WHAT_IS.bomb),
    alone: () =>
      "One last thing. A player with both red tens is alone against three, and must go out first, for 3 points. Now you know Red Ten!",
    no_lead_passes: unmet("If nobody beats the last play of a player who is out, the next player with cards leads."),
    watch: ({ turn }) => `It is ${whose(turn)} turn.`,
    cheer: () => "You are out. You win if your partner is not the last player left with cards.",
    your_lead: (occasion) => `You lead, with any play. ${tried(occasion)}: tap the cards, and then Play.`,
    follow: (occasion) => `Beat ${theirs(occasion.top)}, or pass. ${tried(occasion)}: tap the cards, and then Play.`,
    bomb_it: (occasion) =>
      `A bomb, which is three or four of a rank, beats ${theirs(occasion.top)}. ${tried(occasion)}.`,
    save_bomb: ({ top }) =>
      `Only a bomb of yours, which is three or four of a rank, could beat ${theirs(top)}. Try passing, and save it.`,
    hold_back: ({ top }) => `You could beat ${theirs(top)}, but you do not have to. Try passing, and keep your cards.`,
    partners_play: ({ top }) => `${capital(theirs(top))} is your partner’s play, so let it stand. Try passing.`,
    cannot_beat: ({ top }) => `You have nothing that beats ${theirs(top)}, so press “Can’t beat it” to pass.`,
  } as Record<Topic | Cue, (occasion: Occasion) => string>,
  right: (why: string) => `Right. ${why}`,
  playingOut: "Watch what happens.",
  unseen: (cards: string[]) => `Unseen: ${cards.map(single).join(", ")}`,
  puzzleLines: {
    find_win: "All hands are face up. Just one first move wins for your side: find it.",
    on_track: "Your side is still winning. Carry on.",
    slipped: "That lets the win slip.",
    refuting: "See how the others win from here.",
    solved: "Solved!",
    refuted: "That is how the others win. Try another move.",
  } as Record<PuzzleLine, string>,
  themes: {
    order: "What to lead first",
    timing: "Play or wait",
    split: "Breaking up a play",
    bomb: "Using a bomb",
    partner: "Your partner’s play",
    feed: "Feeding a partner",
    cover: "An opponent’s last card",
  } as Record<Theme, string>,
  difficulty: (stars: number) => `Difficulty ${stars} of 5`,
  steps: { next: "Next", retry: "Try again", why: "Show why", finish: "Done" } as Record<Step, string>,
  nextLesson: "Next lesson",
  nextPuzzle: "Next puzzle",
  learn: "Learn",
  guided: {
    note: "Play one game with a teacher, in about five minutes.",
    actions: { new: "Start", begun: "Carry on", done: "Take it again" },
  },
  lessonsTitle: "Lessons",
  start: "Try it at the table",
  done: "done",
  puzzlesTitle: "Endgame puzzles",
  puzzlesNote: (solved: number, all: number) =>
    `All hands are face up, and one move wins. Solved: ${solved} of ${all}.`,
  nextPuzzleNote: "Picked to suit your level",
  solvedOf: (solved: number, all: number) => `${solved} of ${all} solved`,
  allPuzzles: "All puzzles, from the easiest",
  puzzleNote: "One move wins: can you find it?",
  solvedToday: "Solved today",
  streak: (days: number) => (days ? `${plural(days, "day")} in a row` : "Finish either one to start a streak"),
  months: ["Previous month", "Next month"] as [string, string],
};

export type TeachingTexts = typeof teaching;

/** For the Help dialog, and for `guide.html` (`guide/drawn.ts`). */
export const guide = `
<div class="brief">
<figure data-cards="THTD"><figcaption>Whoever holds a red ten is secretly <b>Red</b>, and the rest are <b>Black</b>. <span data-unless="catching">Two against two, the first side to play all its cards wins.</span><span data-when="catching">To win, one of your side must go out first, and your whole side must finish before theirs.</span></figcaption></figure>
<p>Beat the last play with a higher one of the same kind and length, or pass. If nobody beats yours, you start again with anything you like.</p>
<figure data-cards="3S4H5C6D7S8H9CTSJDQCKHAS2D"><figcaption>The 3 is lowest, and the 2 is highest.<span data-when="tens-high"> Only a red ten beats a 2.</span></figcaption></figure>
<div class="plays">
  <figure data-cards="8S"><figcaption><b>Single</b></figcaption></figure>
  <figure data-cards="QSQH"><figcaption><b>Pair</b></figcaption></figure>
  <figure data-cards="7S7H7C"><figcaption><b>Bomb</b>: beats the other kinds</figcaption></figure>
  <figure data-cards="5C6D7S8H9C"><figcaption><b>Straight</b>: <span data-unless="short-straights">five</span><span data-when="short-straights">three</span> or more cards, no 2</figcaption></figure>
  <figure data-cards="4S4H5C5D6S6H"><figcaption><b>Pair run</b>: three or more pairs, no 2</figcaption></figure>
</div>
</div>

<h3>The cards</h3>
<ul>
  <li>Four players get 13 cards each. A player with none left is <b>out</b>. Suits never count.</li>
  <li>A bomb is three or four of a rank. A bomb of four beats any bomb of three. Between bombs of the same size, the higher rank wins.</li>
  <li><span data-when="tens-high">A red ten played alone is the highest single, and one red ten cannot beat the other. </span><span data-when="tens-bomb">The two red tens played as a pair are the highest bomb. </span><span data-unless="tens-high tens-bomb">The red tens rank as any other ten.</span><span data-when="tens-high tens-bomb">In any other play they are ordinary tens.</span></li>
  <li>A player who is dealt both red tens is alone against three<span data-unless="catching">. Then the first player out wins for their side</span>.</li>
</ul>

<h3>A turn</h3>
<ul>
  <li data-when="declaring">Before play, a player with a red ten may declare: they show their red tens and keep them, and the game’s points double.</li>
  <li data-when="challenging"><span data-when="declaring">Next</span><span data-unless="declaring">Before play</span>, a Black player who holds three or four of a kind may <b>challenge</b>. That doubles the points, and every red ten must be shown. Only the first challenge counts.</li>
  <li>Whoever has the 3 of hearts starts, or <b>leads</b>, with any play they like. The turn then passes to the right.</li>
  <li>Beat the play on the table with a higher one of the same kind and length, or with a bomb.</li>
  <li>You may always pass unless you lead, and you may play again when your turn comes round. If you cannot beat a play, the game passes for you.</li>
  <li>When all the others pass, that round of plays, or <b>trick</b>, is over. The last player to play leads again. If that player is out, the next one with cards leads.<span data-when="partner-leads"> But once both red tens have been played or shown, <b>their partner leads</b> instead.</span></li>
</ul>

<h3>Controls</h3>
<p>Tap cards, or sweep across them, then press Play or drag them up. Tap the felt to lower them. Hint offers the best move first, then every other legal play. Tap “Side unknown” to mark your guess.</p>
<p>Keys: <kbd>←</kbd> <kbd>→</kbd> move, <kbd>Space</kbd> raises a card, <kbd>Esc</kbd> lowers them all, <kbd>Enter</kbd> plays, <kbd>P</kbd> passes, <kbd>H</kbd> hints, <span data-when="declaring challenging"><kbd>D</kbd> declares or challenges, </span><kbd>N</kbd> starts a new game.</p>

<h3>Which rules are used here?</h3>
<p>Red Ten differs from town to town. The standard rules here are plain: one deck without jokers, red tens as ordinary tens, and three of a kind as a bomb. There are seven house rules, which make the red tens high, make them a bomb, shorten straights, give a partner the lead, and add declaring, challenging and catching. “Northeastern” turns on all seven. Tap the rules at the top of the table to choose. This guide describes the rules that you have chosen.</p>

<h3>How do I know my partner?</h3>
<p>A player’s side is shown when they <span data-when="declaring">declare, </span>play a red ten or go out.<span data-when="challenging"> A challenge shows every side at once.</span> Until then, watch the play: partners tend to let each other’s cards stand, and opponents beat them. If you hold both red tens you have no partner, and must go out first to win. The computer players guess just as you do; they never see your cards or your side.</p>

<h3>How are points counted?</h3>
<p>In two against two, each winner gets +1 and each loser −1. In one against three, the lone player wins or loses 3, and each of the others 1. <span data-unless="catching">That game ends when anyone goes out. </span><span data-when="declaring">Each player who declares doubles the points. </span><span data-when="challenging">A challenge doubles the points. </span><span data-when="catching">Play goes on until one side is all out. If the first player out was on the other side, the game is a draw. Opponents who still hold cards are caught, and catching their whole side doubles the points. </span>Hints and aids are free. A game with an undo or auto-play is recorded separately as assisted, and one from a link, a number or a replay as practice.</p>

<h3>What are matches and ranks?</h3>
<p>Every eight scored games make a match, and each player’s total is under their name. You can stop at any time and carry on later. Changing the level or the rules starts a new match, and the old one is kept for you. Your place at the end moves your rank up or down. Tap the game’s number at the top of the table to see the score and your rank.</p>

<h3>Is it free, and is anything uploaded?</h3>
<p>It is free, with no ads or account, and points buy nothing. Nothing is uploaded: the game runs, and is saved, in your browser. After one visit it works offline, and you can add it to your home screen. <a href="notices.txt">Licences</a></p>
`;
