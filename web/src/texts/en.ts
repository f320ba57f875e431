import type {
  BadText,
  Evidence,
  Fate,
  Fault,
  Level,
  LogEntry,
  Move,
  Play,
  Reason,
  Refusal,
  Result,
  Role,
  SeatNumber,
  Side,
  Table,
  Upkeep,
} from "../protocol";
import { percent, signed } from "./numbers.ts";
import { rankName } from "./ranks.ts";

const names = ["You", "Fox", "Panda", "Owl"] as [string, string, string, string];
const levels = { easy: "Easy", normal: "Normal", hard: "Hard" };
const roles = { red: "Red side", black: "Black side", alone: "Red, alone" };
const SUITS: Record<string, string> = { S: "spades", H: "hearts", C: "clubs", D: "diamonds" };
const COURTS: Record<string, string> = { J: "jack", Q: "queen", K: "king", A: "ace" };

const plural = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;
const times = (count: number) => ["", "once", "twice"][count] ?? `${count} times`;
const whose = (seat: SeatNumber) => (seat ? `${names[seat]}’s` : "your");
const cardsLeft = (count: number) => `${plural(count, "card")} left`;

function playName({ kind, low, high }: Play): string {
  const [from, to] = [rankName(low), rankName(high)];
  return {
    single: `single ${from}`,
    pair: `pair of ${from}s`,
    straight: `straight ${from}–${to}`,
    pair_run: `pair run ${from}–${to}`,
    bomb3: `bomb of three ${from}s`,
    bomb4: `bomb of four ${from}s`,
  }[kind];
}

function revealed(seat: SeatNumber, side: Side): string {
  return `${seat ? `${names[seat]} is` : "You are"} on the ${roles[side]}`;
}

function sideWins(side: Side, oneAgainstThree: boolean): string {
  return `${roles[side]} wins${oneAgainstThree ? " · one against three" : ""}`;
}

function reason({ code, seat = 0, left = 0, count, rank = 0 }: Reason): string {
  return {
    goes_out: "Plays your last cards",
    partner_stands: `Lets your partner ${names[seat]}’s play stand`,
    feeds_partner: `Your partner ${names[seat]} has ${cardsLeft(left)}`,
    blocks: `Blocks ${names[seat]}, who has ${cardsLeft(left)}`,
    leaves_one_play: "Leaves you one play from going out",
    unbeatable: "Nobody can beat it",
    stays_hidden: "Plays the black ten and stays hidden",
    sheds_many: `Sheds ${count} cards at once`,
    keeps_bomb: "Keeps your bomb",
    keeps_straight: "Keeps your straight whole",
    keeps_pair_run: "Keeps your pair run whole",
    contests: `Beats your opponent ${names[seat]}`,
    hides_side: "Keeps your side hidden",
    keeps_high: `Saves your ${rankName(rank)} for later`,
    sheds_loose: "Sheds loose cards and breaks nothing up",
  }[code];
}

export const en = {
  code: "en",
  other: { code: "zh-Hans", setting: "zh" as "zh" | "en", name: "切换到中文", short: "中文" },
  name: "Red Ten",
  title: "Red Ten Card Game",
  comma: ", ",
  names,
  levels,
  roles,
  kinds: { scored: "Scored", assisted: "Assisted", practice: "Practice" },
  kindNotes: {
    scored: "",
    assisted: "An assisted game: counted apart from your points.",
    practice: "A practice game: counted apart from your points.",
  },
  card: ([rank = "", suit = ""]: string) => `${COURTS[rank] ?? rankName(rank)} of ${SUITS[suit]}`,
  cardsLeft,

  play: "Play",
  playThis: (play: Play) =>
    `Play ${playName(play)
      .replace(/^single |(?:three|four) /, "")
      .replace("pair run", "pairs")}`,
  wouldReveal: "reveals your side",
  pass: "Pass",
  cannotBeat: "Can’t beat it",
  hint: "Hint",
  newGame: "New game",
  skip: "Skip to the result",
  takeOver: "Stop auto-play",
  autoPlay: "Auto-play (makes the game assisted)",
  undo: "Undo (makes the game assisted)",
  sortByRank: "Sort by rank",
  sortByPlays: "Group into plays",
  menu: "Menu",
  close: "Close",
  guide: "How to play",
  mute: "Mute",
  unmute: "Turn sound on",

  yourHand: "Your hand",
  direction: "Play runs counter-clockwise: you, Fox, Panda, Owl",
  onTurn: "to play",
  isOut: "Out",
  bomb: "Bomb!",
  redTensShort: "Red",
  sideUnknown: "Side unknown",
  markGuess: "mark your guess",
  guessed: { red: "Red?", black: "Black?" },
  redChance: (chance: number) => `${percent(chance)} red`,
  revealed,
  welcome: "Here the red tens only decide the sides. They rank as ordinary tens; 2s are high.",
  gotIt: "Got it",
  shuffling: "Shuffling…",
  yourLead: "Your lead: make any play",
  yourTurn: (play: Play) => `Your turn: beat the ${playName(play)}`,
  nothingBeats: (play: Play) => `Nothing in your hand beats the ${playName(play)}`,
  theirTurn: (seat: SeatNumber, play: Play | null) =>
    `${seat ? names[seat] : "Auto-play"} ${play ? `to play on the ${playName(play)}` : "to lead"}`,
  downloading: "Loading Hard and the coach…",
  downloadFailed: "The download failed. Trying again…",
  reason,
  hinted: ({ place, of, move, reason: why }: NonNullable<Table["hint"]>) =>
    `Hint ${place}/${of}: ${move.play ? playName(move.play) : "pass"}${why ? `. ${reason(why)}` : ""}`,
  refusal: (code: Refusal, top: Play | null) =>
    ({
      nothing_selected: "Raise the cards that you want to play first",
      must_lead: "You lead, so you must play",
      too_low: `That is not higher than the ${top && playName(top)}`,
      needs_bomb: "Only a higher bomb beats a bomb",
      wrong_kind: `Beat the ${top && playName(top)} with the same kind of play, or a bomb`,
      wrong_length: `That run must have ${top?.size} cards, like the one on the table`,
      bomb_with_extras: "A bomb is played alone, with no other cards",
      bad_pair: "A pair needs two cards of one rank",
      bad_straight: "A straight needs five cards and no 2",
      bad_pair_run: "A pair run needs three pairs and no 2",
      gap: "The ranks of a run must follow one another",
      no_play: "That is not a single, a pair, a straight, a pair run or a bomb",
    })[code],

  dealt: (role: Role) => `The cards are dealt. Your side: ${roles[role]}.`,
  undone: "Your move is taken back.",
  happened: ({ seat, play, left, reveals }: LogEntry) =>
    [
      `${names[seat]} ${play ? `play${seat ? "s" : ""} a ${playName(play)}` : `pass${seat ? "es" : ""}`}.`,
      play && left <= 2 && (left ? `${cardsLeft(left)}.` : "Out."),
      reveals && `${revealed(seat, reveals)}.`,
    ]
      .filter(Boolean)
      .join(" "),
  ended: (result: Result) =>
    result.shared
      ? `A shared game. ${roles[result.winner]} wins.`
      : `${result.won ? "You win" : "You lose"}. ${roles[result.winner]} wins. Your points: ${signed(result.points[0])}.`,

  youWin: "You win",
  youLose: "You lose",
  sharedGame: "A shared game",
  backToGame: "Back to my game",
  sideWins,
  resultColumns: ["Player", "Cards left", "Points", "Total"],
  guessScore: (right: number, made: number): string => `Your guesses: ${right} of ${made} right`,
  guessMark: (right: boolean): string => (right ? "✓" : "✗"),
  dealAndShare: (number: string) => `Deal ${number} · Share`,

  daily: "Daily deal",
  dailyShort: "Daily",
  dailyNote: "The same cards for everyone today",
  dailyAgain: "Played today; another go is practice",
  spendsDaily: "These are today’s daily cards, part played. A move here uses up your first go, as practice.",
  dailyFromStart: "Play it from the start",
  switchGame: "Switch to your other game",
  switchNow: "Switch to it",
  gamesWaiting: (count: number) => `${plural(count, "unfinished game")} waiting`,
  offline: {
    preparing: "Getting ready for offline play…",
    retrying: "Not ready for offline play yet. Trying again…",
    ready: "Ready to play offline",
  },
  openDeal: "Play a deal by number",
  dealField: "Deal number, link or record",
  deal: "Deal",
  giveUp: {
    title: "Give up this game?",
    note: "It will count as abandoned, with no points.",
    no: "Keep playing",
    yes: "Give up and deal",
  },
  share: {
    title: "Share this deal",
    number: "Deal number",
    dealLink: "Link to play the deal",
    gameLink: "Link to the finished game",
    note: "A number gives the same cards at every level, on every device. A link holds the whole game, so nothing is uploaded.",
    copy: "Copy",
    copied: "Copied",
    replay: "Replay this deal",
  },
  badText: ({ code, at }: BadText) =>
    ({
      too_long: "That is too long: a record is at most 10 KB.",
      later_version: "That record is from a later version of Red Ten.",
      not_a_record: "That is not a deal number, a Red Ten link or a record.",
      bad_deal: "That record does not deal the 52 cards, 13 to each player. It may have been cut short.",
      bad_card: `${at ? `Move ${at} of` : "The deal in"} that record has something that is not a card.`,
      illegal_move: `Move ${at} of that record is against the rules.`,
      bad_number: "No deal has that number.",
      many_numbers: "There is more than one number in that. Give the deal’s number alone.",
    })[code],

  log: "Plays so far",
  latestFirst: "The latest is first. A line ends each trick.",
  noPlaysYet: "Nobody has played yet.",
  reading: "Read the sides",
  readingNote: (level: Level) =>
    `Worked out from your cards and the public play, allowing for how ${levels[level]} plays.`,
  evidence(fact: Evidence): string {
    switch (fact.code) {
      case "tens_accounted":
        return "Both red tens are accounted for";
      case "by_counting":
        return "The cards left, and who is out, allow nothing else";
      case "played_black_ten":
        return "Played a black ten";
      case "let_stand":
        return fact.times > 1
          ? `Let ${whose(fact.other)} plays stand ${times(fact.times)}, one as low as ${rankName(fact.rank)}`
          : `Let ${whose(fact.other)} ${rankName(fact.rank)} stand`;
      case "beat":
        return `Beat ${whose(fact.other)} play ${times(fact.times)}`;
      case "bombed":
        return `Bombed ${whose(fact.other)} play`;
      case "holds_share":
        return `Holds ${fact.left} of the ${fact.of} cards that you cannot see`;
    }
  },

  settings: {
    title: "Settings",
    level: "Level",
    levelNotes: {
      easy: "Plays plainly, with a beginner’s mistakes.",
      normal: "Plans its hand and looks after its partner.",
      hard: "Reads the table and thinks ahead. It never peeks.",
    },
    fromNextGame: "This applies from the next game.",
    dealNow: "Deal it now",
    lightBudget: "On this device it uses the light search.",
    speed: "Speed",
    speeds: { calm: "Calm", steady: "Steady", quick: "Quick" },
    counter: "Card counter",
    read_sides: "Read the sides",
    auto_pass: "Pass for me",
    sound: "Sound",
    letter_keys: "Letter keys",
    notes: {
      counter: "What the other three still hold",
      read_sides: "The chance that each player is red, and why",
      auto_pass: "Only when nothing of yours beats the table",
      sound: "",
      letter_keys: "P passes, H hints, N deals a new game",
    },
    theme: "Theme",
    themes: { auto: "Automatic", light: "Light", dark: "Dark" },
    language: "Language",
    languages: { auto: "Automatic", en: "English", zh: "中文" },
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
    abandoned: "Abandoned",
    levelOrRole: "Level or side",
    chart: (points: number, games: number) => `Your points over time: ${signed(points)} after ${plural(games, "game")}`,
    history: "Past games",
    empty: "Games of this kind will appear here.",
    unread: "This browser’s storage cannot be read, so saved games are missing from what is shown here.",
    unreadGame: "This game could not be read from storage. Try again.",
    more: "Show more",
    outcomes: { won: "Won", lost: "Lost", abandoned: "Abandoned" },
  },
  backup: {
    title: "Backup",
    open: "Back up",
    note: "Your games live only in this browser. Export them to keep a copy or to move to another device. Importing adds to what is here.",
    standing: ({ exported, at_risk }: Upkeep) =>
      exported
        ? `Last export: ${new Date(exported).toLocaleDateString("en", { dateStyle: "medium" })}${at_risk ? ` · ${plural(at_risk, "game")} since` : ""}`
        : "No export is on record here.",
    reminder: (games: number, onIos: boolean) =>
      `${games} of your games have no backup on record. ${onIos ? "Safari may erase them after a week away." : "Only this browser holds them."}`,
    export: "Export",
    exporting: "Gathering your games…",
    made: (games: number) => `The backup is ready, with ${plural(games, "past game")}.`,
    madePartial: (games: number) =>
      `A partial backup is ready: only the game on the table and ${plural(games, "unsaved game")}.`,
    noFile: (name: string) => `Look for ${name} in your downloads. If it is not there, take it another way:`,
    share: "Share",
    notShared: "This browser would not share it. Try copying it.",
    copy: "Copy as text",
    copied: "Copied. Paste it somewhere safe, such as a note.",
    notCopied: "This browser would not copy it.",
    notExported: "This browser’s storage could not be read, so no file was made.",
    savePartial: "Save only what is in memory",
    import: "Import",
    importing: "Importing. Keep this page open…",
    paste: "Have a backup as text?",
    pasteField: "Paste the backup here",
    readText: "Read this text",
    imported: (added: number) =>
      added ? `Imported ${plural(added, "game")}.` : "The file has no new games for the history.",
    fates: {
      partial: () => "The file is a partial backup, made when storage could not be read.",
      resumed: () => "Its unfinished game is now on the table.",
      advanced: () => "Your unfinished game has moved on to where the file has it.",
      finished: () => "A game that was unfinished here is finished in the file, and now has that result.",
      waiting: (count) => `Waiting in the menu: ${plural(count, "unfinished game")}.`,
      late_daily: (count) => `Now practice, as not the first go at a daily deal: ${plural(count, "game")}.`,
      known: (count) => `Already here: ${plural(count, "game")}.`,
      behind: () => "Left out: an earlier position of your unfinished game.",
      differs: (count) => `Left out: ${plural(count, "game")} that went differently here.`,
      over_here: (count) => `Left out: ${plural(count, "unfinished game")} that ended here.`,
      still_played: (count) => `Left out: ${plural(count, "game")} given up there, but still being played here.`,
      set_aside: (count) => `Kept aside, as damaged or from a later version: ${plural(count, "part")} of the file.`,
      dropped: (count) => `Left out, as unreadable: ${plural(count, "part")} of the file.`,
      settings: (count) => `Left out: ${plural(count, "setting")} that you chose differently here.`,
      unknown_settings: (count) => `Left out: ${plural(count, "setting")} that this version does not know.`,
    } as Record<Fate, (count: number) => string>,
    refused: ({ code, field, game }: Fault) =>
      `${
        {
          too_big: "The file is over 50 MB.",
          not_json: "The file is cut short, or is not JSON text in UTF-8.",
          not_ours: "The file is not a Red Ten export.",
          later_version: "The file is from a later version of Red Ten.",
          damaged: `${game ? `Game ${game} in the file` : "The file"} is damaged, at “${field}”.`,
          full: "This browser’s storage is full.",
          unavailable: "This browser’s storage is blocked or not answering.",
          stopped: "The game stopped working. Reload the page, and import the file again.",
        }[code]
      }${code === "stopped" ? "" : " Nothing was changed."}`,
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
    title: "Review",
    working: "Reviewing",
    chart: "Your expected points",
    chartEnds: ["The deal", "The end"] as [string, string],
    chartKey: "From what you knew at the time. Diamonds mark red tens revealed; rings mark costly decisions.",
    worth: "The deal",
    play: "Your play",
    luck: "The rest (hindsight)",
    partsNote: (points: number) =>
      `These make up your ${signed(points)}: what your hand was worth, your choices against Hard’s, and how the hidden cards and the others’ play fell.`,
    decisions: "Costliest decisions",
    noMistakes: "No clear mistakes. Well played.",
    cost: (move: number, loss: number) => `Move ${move} cost about ${loss.toFixed(1)} points`,
    played: "You played",
    better: "Better",
    noReason: "It did better when both were played out over many possible deals.",
    look: "Show",
    tryAgain: "Try again",
    steps: "Move by move",
    first: "To the deal",
    back: "Previous move",
    forward: "Next move",
    last: "To the end",
    faceUp: "Hands face up",
    faceUpNote: "Hindsight: you could not see these",
    fairness: "Did it peek?",
    fairnessNote: "Deal the cards that this player could not see afresh, and ask for its move again.",
    chooseMove: "Step to a computer’s move to test it.",
    test: "Test this move",
    sameHand: "same hand",
    freshHand: "dealt afresh",
    tested: (seat: SeatNumber, { play }: Move, same: boolean, asPlayed: boolean) =>
      `With the other cards dealt afresh, ${names[seat]} chooses ${play ? `the ${playName(play)}` : "to pass"}: ${same ? "the same as" : "not the same as"} with the real ones.${
        asPlayed ? "" : " The move in this game came from a link, a replay or another version."
      }`,
  },

  notices: {
    cannot_save: "This browser’s storage is full or blocked, so the game cannot be saved. You can still play.",
    kept_damaged: "A saved game was damaged, and has been kept aside. Your history is untouched.",
    kept_later: "The saved game is from a later version. It has been kept aside, and a new game dealt.",
    waiting: "Saving works again. An earlier unfinished game was found, and waits in the menu.",
    late_daily: "You had already played that daily deal, so the later go counts as practice.",
  },
  broken: "The game could not start. Check your connection; your saved game is safe.",
  updateReady: "A new version is ready.",
  reload: "Reload",
};

export type Texts = typeof en;
