import { ALL_RULES } from "../generated/protocol.ts";
import type { LogEntry, MoveShown, Play, Reason, Result, Said, SeatNumber, Side } from "../protocol";
import type { DialogTexts, TeachingTexts, Texts } from "./en";
import { dated, percent, signed } from "./numbers.ts";
import { rankName, ranksOf, redTensIn, shapeOf } from "./ranks.ts";

const names: Texts["names"] = ["你", "狐狸", "熊猫", "猫头鹰"];
const levels = { easy: "简单", normal: "普通", hard: "困难" };
const roles = { red: "红十方", black: "黑方", alone: "一打三" };
const SUITS: Record<string, string> = { S: "黑桃", H: "红桃", C: "梅花", D: "方块" };

const FIELDS: Record<string, string> = {
  save: "存档",
  games: "历史对局",
  aside: "另行保留的内容",
  format: "格式版本",
  record: "牌谱",
  number: "牌局编号",
  kind: "对局类型",
  level: "难度",
  daily: "每日一局的日期",
  guesses: "身份猜测",
  began: "开始时间",
  ended: "结束时间",
};

const revealed = (seat: SeatNumber, side: Side) => `${names[seat]}是${roles[side]}`;

const listed = (seats: SeatNumber[]) =>
  [...seats]
    .sort()
    .map((seat) => names[seat])
    .join(seats.length > 2 ? "、" : "和");
const places = ["", "头游", "二游", "三游"];
const matchPlaces = ["", "第一", "第二", "第三", "第四"];
const placing = ([own = 0, ...others]: number[]) => (others.includes(own) ? "并列" : "排") + matchPlaces[own];
const standsAt = (places: number[], who = "") => (Math.max(...places) > 1 ? who + placing(places) : "四家同分");
const inherits = (seat: SeatNumber) => `${names[seat]}接风`;
const wentOut = ({ seat, place }: LogEntry) => `${names[seat]}走了，${places[place]}`;

const houseRules: Texts["houseRules"] = {
  "tens-high": ["红十最大", "单出的红十是最大的单张，比2还大。"],
  "tens-bomb": ["双红十", "两张红十一起出，是最大的炸弹。"],
  "short-straights": ["三张顺", "三张相连就算顺子。"],
  declaring: ["亮十", "出牌前亮出红十，本局积分翻倍。"],
  catching: ["抓人", "拿到头游，还要全队先出完才算赢；对手全被抓，积分翻倍。"],
  "partner-leads": ["接风", "两张红十都露面后，走了的人最后一手没人管，就由队友接着先出。"],
  challenging: ["揪", "黑方手里有炸弹就能揪：红十必须亮出来，积分翻倍。"],
};
const presets = { standard: "标准规则", northeastern: "东北玩法" };

function playName({ kind, low, high }: Play): string {
  const [from, to] = [rankName(low), rankName(high)];
  return {
    single: `一个${from}`,
    pair: `对${from}`,
    straight: `顺子${from}–${to}`,
    pair_run: `连对${from}–${to}`,
    bomb3: `三个${from}`,
    bomb4: `四个${from}`,
    top_ten: "红十",
    tens_bomb: "双红十",
  }[kind];
}

function why({ ending, first, finishers, caught, outcome, shared, lone }: Result): string {
  const ours = outcome === "won" && !shared;
  return {
    side_out: finishers.includes(first)
      ? `${listed(finishers)}这一方先走完了。`
      : `${listed(finishers)}都走了。${names[first]}虽是头游，队友没跑掉。`,
    lone_first: `${names[first]}一打三，抢到了头游。`,
    beat_lone: `${names[first]}抢到头游，${names[lone ?? 0]}一打三输了。`,
    caught: `${listed(finishers)}都走了，${listed(caught)}被抓。`,
    caught_all:
      caught.length > 1
        ? `${listed(finishers)}走了，${listed(caught)}全被抓。`
        : `${ours ? "你们" : "另外"}三家都走了，${listed(caught)}被抓。`,
    draw: `${names[first]}是头游，可${listed(finishers)}${finishers.length > 1 ? "都" : ""}跑掉了，没抓着人。`,
  }[ending];
}

const outcomes = { won: "你赢了", lost: "你输了", drawn: "打平", abandoned: "" };
const headline = ({ shared, winner, outcome }: Result) =>
  shared ? (winner ? `${roles[winner]}赢了` : outcomes.drawn) : outcomes[outcome];

/** A move that is no play: its name, and how its player calls it. */
const SAID: Record<Said, [name: string, call: string]> = {
  pass: ["不出", "不要"],
  declare: ["亮十", "亮十！"],
  no_declaration: ["不亮", "不亮"],
  challenge: ["揪", "揪！"],
  no_challenge: ["不揪", "不揪"],
  show: ["被揪出红十", "我有"],
  no_ten: ["没有红十", "没有"],
  shown_already: ["已经亮过", "亮过了"],
};

function named(cards?: string[]): string {
  const { low, high, paired, size, colour } = shapeOf(cards);
  if (low !== high) return `${paired ? "连对" : "顺子"}${low}–${high}`;
  if (colour === "red") return size === 1 ? "红十" : "双红十";
  return (["", "对", "三个", "四个"][size - 1] ?? "") + (colour ? "黑十" : low);
}

/** Two moves that differ only in the colour of a ten have different names. */
function moveName({ play, said, cards }: MoveShown): string {
  if (!play) return SAID[said ?? "pass"][0];
  return named(cards) + (["", "（含红十）", "（含双红十）"][shapeOf(cards).colour ? 0 : redTensIn(cards)] ?? "");
}

const done = ({ play, said }: MoveShown) => (play ? playName(play) : SAID[said ?? "pass"][0]);
const spoke = ({ seat, said, cards, stake }: LogEntry) =>
  names[seat] +
  (said === "show"
    ? `被揪出${cards.length > 1 ? "双红十，一打三" : "红十"}`
    : `${said === "challenge" ? "揪了" : cards.length > 1 ? "亮双红十，一打三" : "亮十"}，翻到${stake}倍`);

function reason({ code, seat = 0, left, count, cards }: Reason): string {
  const [name, play] = [names[seat], named(cards)];
  const few = left === 1 ? "报单了" : `只剩${left}张`;
  const { paired, size } = shapeOf(cards);
  const run = paired ? "连对" : size > 5 ? "长顺" : "顺子";
  return {
    close: `出${play}也差不多`,
    close_pass: "不出也行",
    close_call: "差别不大",
    strong_hand: "赢面够大，值得翻倍",
    weak_hand: "赢面不够，不值得翻倍",
    weak_alone: "一打三，翻倍太冒险",
    stays_hidden: "红十藏着更好打",
    goes_out: "一手走完",
    sure_exit: `没人管得上，再出${play}就走完了`,
    feeds: `队友${name}${few}，送一手小的`,
    blocks: `${name}${few}，这手能顶住`,
    covers: `下家${name}报单，顶大的`,
    lets_go: `${name}${few}，不过这个险值得冒`,
    inherits: `${name}这手没人管，就该你先出`,
    partner_stands: `${name}是队友，让一手`,
    no_hurry: `不急着走，让队友${name}先出`,
    over_partner: `队友${name}出得小，顺一手不碍事`,
    seems_partner: `${name}让过你，像是队友`,
    stays_to_help: "不急着走，留下来帮队友",
    bombs_in_time: `${name}${few}，该炸了`,
    stops: `${name}${few}，不能再让`,
    disinherits: `要是让过去，就该${name}先出了`,
    leaves_one_play: `出完就剩${size === 1 ? "一张" : ""}${play}了`,
    takes_lead: "没人管得上，接着还是你出",
    likely_lead: "没人炸就还是你出",
    saves_bomb: `${play}留着后面炸`,
    keeps: `别拆${play}`,
    spare: `这张多余，出了也不拆${play}`,
    hides_side: "红十先藏着",
    shows_side: "露出红十，让队友认人",
    breaks_bomb: `拆了${play}也值`,
    leads_run: `趁有牌权，把${run}甩了`,
    follows_run: `趁机把${run}走了`,
    few_plays: `剩下的牌${count === 2 ? "两" : "三"}手就能走完`,
    fewer_plays: "剩下的牌更整齐",
    can_retake: `手里有${play}，能收回来`,
    saves_last: `${play}留着最后走`,
    leads_single: "先走小单张",
    leads_pair: "先走小对",
    follows_single: "顺一张单牌",
    follows_pair: "顺个对子",
    saves: `${play}先留着`,
    contests: `别让${name}接着出`,
    tries_for_lead: "争一下牌权",
    just_enough: "管上就行，不用出大的",
    presses: `顶一下，别让${name}顺小牌`,
  }[code];
}

const toDo = (move: MoveShown) => (move.play ? "出" : "") + moveName(move);
const single = (card: string) => (redTensIn([card]) ? "红十" : rankName(card.charAt(0)));
const because = (found: Reason | null) => (found ? `，${reason(found)}。` : "。");
const advise = (move: MoveShown, found: Reason | null) => `建议${toDo(move)}${because(found)}`;

export const table: Texts = {
  code: "zh-Hans",
  falling: true,
  name: "红十",
  title: "红十（四人单机）",
  comma: "，",
  names,
  levels,
  roles,
  kinds: { scored: "计分", assisted: "悔牌或托管", practice: "练习" },
  card: ([rank = "", suit = ""]) => `${SUITS[suit]}${rankName(rank)}`,
  cardsLeft: (count) => `剩${count}张`,

  play: "出牌",
  playThis: (play) => `出 ${playName(play)}`,
  wouldReveal: "会露身份",
  pass: "不出",
  cannotBeat: "要不起",
  hint: "提示",
  newGame: "新一局",
  declare: "亮十",
  doublesPoints: "积分翻倍",
  noDeclaration: "不亮",
  challenge: "揪",
  noChallenge: "不揪",
  skip: "直接看结果",
  takeOver: "取消托管",
  tools: { sort: "理牌", undo: "悔牌", auto: "托管", guide: "说明" },
  autoPlay: "托管",
  sortByRank: "理牌：按大小",
  sortByPlays: "理牌：按牌型",
  menu: "菜单",
  close: "关闭",
  guide: "怎么玩",
  houseRules,
  presets,
  someRules: (count) => `自选${count}项`,
  stake: "倍数",

  yourHand: "你的手牌",
  cannotBePlayed: "这一手用不上",
  direction: "逆时针出牌：你、狐狸、熊猫、猫头鹰",
  onTurn: "正在出牌",
  places,
  caught: "被抓",
  bomb: "炸！",
  redTensShort: "红十",
  sides: { red: "红十方", black: "黑方" },
  relations: { partner: "队友", opponent: "对手" },
  sideUnknown: "身份未明",
  mustBeBlack: "必是黑方",
  challenger: "揪了",
  markGuess: "点一下猜身份",
  guessed: { red: "猜红", black: "猜黑" },
  redChance: (chance) => `红 ${percent(chance)}`,
  stillHolds: "已经亮出，还在手里",
  revealed,
  spoke,
  inherits,
  wentOut,
  deed: done,
  caption: (move) => `${names[move.seat]}：${done(move)}`,
  call: (said, wording) => (said === "pass" && ["过", "过", "不管"][wording]) || SAID[said][1],
  lastCall: (left, seat) =>
    (({ 2: ["我先走了", "只剩一张了", "只剩两张了"], 3: ["出完了", "报单", "还有两张"] })[seat as number] ?? [
      "走了！",
      "我就剩一张了",
      "我就剩两张了",
    ])[left] ?? "",
  welcome: "选一种玩法",
  presetLines: { standard: "规则简单，容易上手", northeastern: "红十最大，能亮能揪" },
  teachMe: "没玩过？教教我",
  newRules: "东北玩法新加了接风和揪，要加上吗？原来五项的积分照样留着。",
  addRules: "加上",
  noThanks: "不用",
  chatApp: "在这里打的牌只存在这个应用里。想存得更稳妥，请点“···”，选“在浏览器打开”。",
  leave: "退出",
  exercises: { guided: "教学局", lesson: "课程", puzzle: "残局", daily: "每日残局" },
  tips: {
    alone: "两张红十都在你手里，你是一打三：第一个出完才能赢。",
    against_one: "两张红十在同一个人手里，另外两家都是你的队友：别让这家先走。",
    first_out: "谁走了，谁就亮明身份。要打到一方两个人都走完才算。",
    "tens-high": "按这套玩法，单出的红十比2还大。",
    "tens-bomb": "按这套玩法，两张红十一起出是最大的炸弹。",
    "short-straights": "按这套玩法，三张相连就是顺子。",
    declaring: "按这套玩法，出牌前可以亮十：身份公开，积分翻倍。",
    catching: "拿到头游的一方不会输了；另一方要是先全部出完，还能打平。",
    "partner-leads": "按这套玩法，两张红十都露面后，走了的人最后一手没人管，就由队友接风。",
    challenging: "按这套玩法，黑方有炸弹就能揪：红十必须亮出来，积分翻倍。",
  },
  gotIt: "知道了",
  shuffling: "正在洗牌…",
  yourLead: "该你先出",
  yourInheritance: (partner) => `${names[partner]}走了，你接风先出`,
  yourSay: (tens) => ["你有炸弹，揪不揪？", "你有红十，亮不亮？", "两张红十都在你这儿，亮不亮？"][tens] ?? "",
  rounds: { declaring: "看看谁亮十", challenging: "看看有没有人揪", showing: "没亮的红十都得亮出来" },
  yourTurn: () => "该你了，管不管？",
  nothingBeats: (play) => `${playName(play)}，要不起`,
  autoPlaying: "托管中",
  downloading: "正在请高手入座…",
  downloadFailed: "下载失败，正在重试…",
  whyThis: "为啥？",
  refusal: (code, top, rules) =>
    ({
      game_over: "这局已经打完了",
      not_held: "你手里没有这些牌",
      repeated: "一张牌不能出两次",
      nothing_selected: "先点一下要出的牌",
      must_lead: "该你先出，不能不出",
      must_speak: "还没开始出牌，先按下面的按钮",
      cannot_declare: "有红十才能亮，而且要在出牌之前",
      cannot_challenge: "黑方手里有炸弹才能揪，而且要在出牌之前",
      must_show: "有人揪了，红十必须亮出来",
      too_low: `不够大，管不上${top && playName(top)}`,
      needs_bomb: "炸弹只能用更大的炸弹管",
      needs_four: "四张炸比任何三张炸都大",
      only_bombs: "红十是最大的单张，只能用炸弹管",
      unbeatable: "双红十最大，什么都管不上",
      wrong_kind: `要管${top && playName(top)}，得出同样的牌型或炸弹`,
      wrong_length: `得跟桌上一样，出${top?.size}张`,
      bomb_with_extras: "炸弹要单独出，不能带牌",
      bad_pair: "对子得是两张一样的",
      short_straight: `顺子至少要${rules.shortest_straight}张`,
      short_pair_run: "连对至少要三对",
      run_with_two: "顺子和连对最大到A，不能带2",
      gap: "中间断了，连不上",
      no_play: "这几张不成牌型，不能一起出",
    })[code],

  dealt: (role) => `牌发好了，这局你${role === "alone" ? "" : "是"}${roles[role]}。`,
  undone: "已悔牌。",
  happened(move) {
    const { seat, play, left, reveals, heir } = move;
    return [
      `${play || move.event === "pass" ? names[seat] + (play ? "出" : "") + done(move) : spoke(move)}。`,
      heir !== null && `${inherits(heir)}。`,
      move.nearly_out && `只剩${left}张。`,
      move.place && `${wentOut(move)}。`,
      reveals && `${revealed(seat, reveals)}。`,
    ]
      .filter(Boolean)
      .join("");
  },
  ended: (result) =>
    `${headline(result)}。${why(result)}${result.shared ? "" : `你本局 ${signed(result.points[0])}。`}`,

  headline,
  why,
  sharedGame: "分享的牌局",
  matchAndRank: "比分与段位",
  matchPoints: "本场积分",
  inMatch: "本场",
  gameOfMatch: ({ game, of }) => (game < of ? [`第${game}局`, `共${of}局`] : ["最后", "一局"]),
  lastGame: "本场最后一局",

  assistedShort: "不计分",
  dailyShort: "每日",
  spendsDaily: "这是今天的每日一局，已经打过几手。现在一出牌，今天这局就不能计分了。",
  dailyFromStart: "从头开始打",
  switchNow: "换过去",
  badText: ({ code, at, given }) =>
    ({
      too_long: "内容太长：牌谱最多 10 KB。",
      later_version: "这份牌谱来自更新版本的红十。",
      not_a_record: "这不是牌局编号、红十链接或牌谱。",
      bad_deal: "牌谱里不是52张牌、每人13张，可能没有复制完整。",
      bad_card: `牌谱${at ? `第${at}手` : "的发牌部分"}有无法识别的牌，可能没有复制完整。`,
      bad_rule: `“${given}”不是玩法的代号，只能是 ${[...ALL_RULES.letters].join("、")}。`,
      bad_declaration: `牌谱第${at}手“${given}”不是亮十，亮十只能写 DTH、DTD 或 DTHTD。`,
      illegal_move: `牌谱第${at}手不符合规则：${given}。`,
      bad_number: "没有这个编号的牌局。",
      many_numbers: "里面有不止一个数字，请只填牌局编号。",
    })[code],

  log: "出牌记录",
  levelAndRules: "难度与玩法",
  counter: "记牌器",
  backUp: "去备份",
  backupReminder: (games, onIos) =>
    `有${games}局还没备份，${onIos ? "一周不来，就可能被 Safari 清掉。" : "只存在这个浏览器里。"}`,
  notices: {
    cannot_save: "牌局暂时存不了：浏览器的存储满了、被禁用了或者没反应。牌照样能打。",
    kept_damaged: "存档坏了一部分，已经单独留起来了。以前的战绩都还在。",
    kept_later: "存档是更新的版本存的，这里打不开，已经单独留起来了。先给你发了一局新的。",
    waiting: "又能保存了。之前还有一局没打完，在菜单里能接着打。",
    late_daily: "这副每日一局你已经打过，后打的那次记为练习。",
  },
  broken: "游戏没能打开，看看网络通不通。存档都还在。",
  loading: "正在加载…",
  notLoaded: "这部分没下载下来，看看网络通不通。牌局都还在。",
  updateReady: "有新版本了。",
  reload: "刷新",
};

/** These come with the dialogs' code (`dialogs/texts.ts`). */
export const dialogs: DialogTexts = {
  moveName,
  advise,
  hinted: ({ place, of, move, advice }) =>
    place === 1 ? advise(move, advice?.reason ?? null) : `也可以${toDo(move)}。${place}/${of}`,
  lastOutcomes: { won: "这局赢了", lost: "这局输了", drawn: "这局打平", abandoned: "" },
  standing: (points, { game, of, places, points: [total], finished }) =>
    `本局 ${signed(points)}，本场 ${signed(total)}，${finished ? `最终${placing(places)}` : `${standsAt(places)}，还剩${of - game}局`}。`,
  notCounted: (game) => `这局作废，第${game}局得补打。`,
  forfeit: (cost) => `这局就作废了，得补打一局${cost ? `；这场打完，段位分还要扣${cost}分` : ""}。`,
  base: (points) => `底分${points}`,
  forAlone: "一打三",
  gloss: (words) => `（${words}）`,
  declaredTwice: "两家亮十",
  says: (seat) => `${names[seat]}：`,
  nextMatch: "直接开下一场",
  nextGame: "下一局",
  playAgain: "再来一场",
  toFinish: "看总成绩",
  tripled: (seat) => `${names[seat]}一打三，输赢再乘3`,
  doublings: { declared: "亮十", challenged: "揪", caught: "全抓" },
  ownMovesOnly: "托管出的牌不评分。",
  backToGame: "回到我的牌局",
  guessScore: (right, made) => `身份猜了${made}家，对了${right}家。`,
  dealNumber: (number) => `牌局编号 ${number}`,
  thisDeal: "这副牌",
  assist: {
    titles: { undo: "要悔牌吗？", auto_play: "要托管吗？" },
    no: "取消",
    yes: { undo: "悔牌", auto_play: "托管" },
  },
  giveUp: {
    title: (inSight) => (inSight ? "这局不打了？" : "还有一局没打完，不打了？"),
    note: "重新发牌后，这局就接不上了。",
    daily: "每日一局只有第一次计分，再打只算练习。",
    no: "接着打",
    yes: "重新发牌",
  },
  sharing: {
    button: "分享",
    invite: "来试试这副红十。",
    inviteToday: "来试试今天的红十每日一局。",
    line: ({ outcome, points }, level) =>
      `这把红十（${levels[level]}）我${{ won: "赢了", lost: "输了", drawn: "打平了", abandoned: "没打完" }[outcome]}${points[0] ? `${Math.abs(points[0])}分` : ""}，同样的牌你来试试？`,
    daily: (day, points, par, accuracy) =>
      `红十每日一局（${day}）：我得${signed(points)}分${par === null ? "" : `，高手得${signed(par)}分`}${accuracy === null ? "" : `，准确度${accuracy}`}。`,
  },
  par: (points) => `你这手牌换高手打：${points}`,
  practiceNote: "这是练习局，不计分。",
  matchPlaces,
  reviewTitle: "复盘",
  accuracy: "准确度",

  mute: "静音",
  unmute: "打开声音",

  learn: "学一学",
  learnNote: "教学局、课程和残局",
  today: "今日打卡",
  guideFor: (shown, other, chosen) => [
    chosen ? `下面是你选的规则：${shown}。桌上这一局用的不是它。` : `下面是桌上这一局的规则：${shown}。`,
    `改看${other}`,
  ],
  planNote: "剩下的牌可以这样走：",
  prospects: {
    choice: toDo,
    cards: "还剩几张",
    plays: "最少还要几手",
    singles: "剩的单张",
    bombs: "剩几个炸",
    beatenBy: "别人管得上吗",
    beaten: { nothing: "管不上", bombs: "除非炸", plays: "可能管上" },
    leads: "下轮你先出",
    caveats: {
      evens_out: () => "眼前这一轮会不一样，但对结果影响不大。",
      not_worth: (rival) => `${toDo(rival)}更容易拿到牌权，可打到最后反而吃亏。`,
    },
    goesOut: (seat) => `${names[seat]}马上出完`,
    tenths: (tenths) =>
      tenths === 0 ? "不到一成" : tenths === 10 ? "九成以上" : `${"一两三四五六七八九"[tenths - 1]}成`,
    outcome: ({ move, rival, ahead }) =>
      ahead ? `算下来，${toDo(move)}比${toDo(rival)}划算。` : `打到最后，${toDo(move)}和${toDo(rival)}输赢差不多。`,
  },
  daily: "每日一局",
  dailyNotes: { new: "今天所有人拿到同一副牌", unfinished: "还没打完，接着打", played: "今天已经玩过，再玩算练习" },
  switchGame: "换到另一局",
  gamesWaiting: (count) => `还有${count}局没打完`,
  offline: { preparing: "正在下载，之后没网也能玩…", retrying: "还没下载完，正在重试…", ready: "没网也能玩" },
  openDeal: "按编号开局",
  dealField: "牌局编号、链接或牌谱",
  deal: "发牌",
  share: {
    invitation: "邀请朋友",
    message: "你的成绩",
    title: "分享这副牌",
    number: "牌局编号",
    dealLink: "从头玩这副牌的链接",
    gameLink: "查看整局的链接",
    note: "同一个编号，在任何难度、任何设备上都是同一副牌。出牌过程都在链接里，不会上传。",
    copy: "复制",
    copied: "已复制",
    replay: "重玩这副牌",
  },
  latestFirst: "最新的在最上面，横线分隔每一轮。",
  noPlaysYet: "还没有人出牌。",
  reading: "身份推测",
  readingNote: (level) => `只凭你的手牌和各家出过的牌，照${levels[level]}难度的打法来推。`,
  evidence: ({ code, other = 0, cards, top, left, of }) =>
    ({
      tens_accounted: "两张红十都有着落了",
      by_counting: "数一数剩下的牌，只能是这样",
      challenged: "揪了，只有黑方才能揪",
      showed_none: "有人揪了以后，没亮出红十",
      did_not_challenge: "没有揪",
      did_not_declare: "没有亮十",
      let_stand: `没管${names[other]}的${ranksOf(top)}`,
      beat: `用${ranksOf(cards)}管了${names[other]}的${ranksOf(top)}`,
      led: `先出了${ranksOf(cards)}`,
      holds_share: `你看不到的${of}张牌里，这家拿着${left}张`,
    })[code],
  pointsTo: { red: "更像红十方", black: "更像黑方" },

  settings: {
    title: "设置",
    level: "难度",
    rules: "玩法",
    presetNotes: { standard: "最基本的打法", northeastern: "七项玩法全开" },
    ownRules: "自选玩法",
    levelNotes: {
      easy: "打法直来直去，会犯新手的错。",
      normal: "会配牌，也会照顾队友。",
      hard: "会猜牌、会算牌，但绝不偷看。",
    },
    fromNextGame: "下一局生效。",
    matchWaits: "这场的比分给你留着，换回来接着打。",
    dealNow: "马上换",
    lightBudget: "这台设备有点慢，电脑会少算几步。",
    speed: "速度",
    speeds: { calm: "悠闲", steady: "适中", quick: "快速" },
    counter: "记牌器",
    read_sides: "身份推测",
    auto_pass: "要不起时自动不出",
    sound: "声音",
    calls: "配音",
    company: "表情和闲聊",
    large_text: "大字",
    letter_keys: "字母快捷键",
    notes: {
      counter: "另外三家手里还有哪些牌",
      read_sides: "算算各家有几成是红十方",
      auto_pass: "管得上的时候还是由你定",
      sound: "",
      calls: "各家出牌时报一声",
      company: "牌友有表情，偶尔说两句",
      large_text: "",
      letter_keys: "P 不出，H 提示，D 亮十或揪，N 新一局",
    },
    sort: "理牌",
    sorts: { rank: "按大小", plays: "按牌型" },
    on: "开",
    off: "关",
    automatic: "自动",
    withValue: (name, value) => `${name}（${value}）`,
    order: "手牌顺序",
    orders: { rising: "从小到大", falling: "从大到小" },
    theme: "外观",
    themes: { auto: "跟随系统", light: "浅色", dark: "深色" },
    language: "语言",
    browsersLanguage: "跟随浏览器",
  },

  match: {
    over: "本场总成绩",
    game: (number) => `第${number}局`,
    total: "合计",
    soFar: ({ games, of, places }) =>
      games.length
        ? `打了${games.length}局，还剩${of - games.length}局，${standsAt(places, "你")}。`
        : `一场打${of}局，按总分排名次。`,
    allTime: (rules, totals) =>
      `历来总分（${rules}）：${totals.map((points, seat) => `${names[seat]}\u00a0${signed(points)}`).join("，")}。`,
    waiting: "没打完的场次",
    carryOn: "接着打",
    headline: (places) => (places[0] === 1 && !places.includes(1, 1) ? "本场第一！" : `本场${placing(places)}`),
    boast: (places) => (places[0] === 1 && !places.includes(1, 1) ? "这场我赢了！" : `这场我${placing(places)}`),
    me: "我",
    bestMoment: "本场最精彩",
    highlight: ({ code, game, move }) =>
      `第${game}局，${
        {
          alone: "一打三打赢了",
          caught_all: "抢到头游，对手全被抓",
          last_bomb: "一个炸弹收尾",
          outbid: "大炸弹压了小炸弹",
          long_run: `一手甩出${move.cards.length}张`,
          first_out: "抢到了头游",
          bomb: `${named(move.cards)}，炸了一手`,
          play: `打出了${named(move.cards)}`,
        }[code]
      }。`,
    share: "晒成绩",
    save: "保存图片",
    holdToSave: "长按图片也能保存、转发。",
    rank: "段位",
    tiers: {
      newcomer: "新手",
      bronze: "青铜",
      silver: "白银",
      gold: "黄金",
      jade: "翡翠",
      diamond: "钻石",
      master: "大师",
      champion: "牌王",
    },
    rankIs: (tier) => `段位：${tier}`,
    promoted: (tier) => `升到${tier}了！`,
    demoted: (tier) => `掉到${tier}了`,
    changed: (points) => (points ? `段位分 ${signed(points)}` : "段位分不变"),
    toNext: (points, more, tier) => `现在${points}分，还差${more}分升${tier}`,
    atTop: (points) => `段位分${points}，已是最高段位`,
    worth: "这场打完，按名次加减段位分",
    forPlace: (place) => `${matchPlaces[place]}名`,
    forTie: (place, shared) =>
      `${shared.map((worth, later) => `${matchPlaces[place + later]}（${worth}）`).join("、")}取平均`,
    forForfeits: (games) => `${games}局作废`,
    floor: "段位分扣到0为止",
    owed: ({ forfeited, penalty }) => `有${forfeited}局作废，这场打完，段位分要扣${penalty}分。`,
    lastResult: "看看上一场的成绩",
    invitation: "来打一场：",
    ceiling: (level, tier) => `${level}难度最高能升到${tier}。`,
    capped: "想再往上升，得换更高的难度。",
    record: (played, won) => `已打${played}场${won ? `，拿过${won}次第一` : ""}。`,
    how: "段位怎么算",
    explained: (easy, normal, forfeit) => [
      "一场打完，前两名加段位分，后两名扣段位分，名次并列就取平均。难度越高加得越多，段位越高扣得越多，新手排后两名不扣。",
      `简单最高打到${easy}，普通最高打到${normal}。段位再高，打这两档就不加也不扣了。`,
      `中途放弃、悔牌或托管的那局作废，得补打一局。整场打完，每作废一局扣${forfeit}分，段位高了扣得更多，扣到0为止。练习局不影响段位。`,
    ],
  },

  statistics: {
    title: "战绩与历史",
    kind: "对局类型",
    games: "局数",
    wins: "胜局",
    winShare: "胜率",
    points: "积分",
    streak: "当前连胜",
    bestStreak: "最长连胜",
    drawsInStreak: "打平不影响连胜。",
    draws: "打平",
    abandoned: "中途放弃",
    levelOrRole: "难度或身份",
    chart: (points, games) => `积分走势（${games}局，累计 ${signed(points)}）`,
    accuracy: (now) => `最近几局平均准确度${now}`,
    history: "历史对局",
    empty: "还没打过这类牌局。",
    unread: "读不到浏览器的存储，这里显示的内容缺少已保存的牌局。",
    unreadGame: "没能从存储里读出这一局，请再试一次。",
    more: "显示更多",
    outcomes: { won: "胜", lost: "负", drawn: "平", abandoned: "中途放弃" },
  },
  backup: {
    title: "备份",
    note: "战绩只存在这个浏览器里。导出一份，能留底，也能带到新手机上；导入不会盖掉这里已有的。",
    standing: ({ exported, at_risk }) =>
      exported
        ? `上次导出：${dated(exported, "zh-Hans")}${at_risk ? ` · 之后又打了${at_risk}局` : ""}`
        : "还没导出过。",
    export: "导出",
    exporting: "正在整理牌局…",
    made: (games) => `备份已生成，含${games}局历史对局。`,
    madePartial: (games) => `已生成不完整的备份：只有桌上这一局和${games}局未保存的对局。`,
    lookFor: (name) => `下载里有 ${name} 吗？没有的话，换个办法保存。`,
    haveFile: "找到文件了",
    noted: "好的，请把它收好。",
    share: "分享",
    shared: "已分享，请把它收好。",
    notShared: "这个浏览器没能分享，请试试复制。",
    copy: "复制为文本",
    copied: "已复制。请粘贴到备忘录等稳妥的地方。",
    notCopied: "这个浏览器不允许复制。",
    notExported: "读不到浏览器的存储，没有生成文件。",
    savePartial: "只保存内存里的部分",
    import: "导入",
    importing: "正在导入，请不要关闭页面…",
    paste: "粘贴备份内容",
    pasteField: "把备份粘贴到这里",
    readText: "读取这段文本",
    imported: (added) => (added ? `已导入${added}局。` : "备份里没有新的历史对局。"),
    outcomes: {
      partial: () => "这是一份不完整的备份，导出时读不到存储。",
      resumed: () => "备份里没打完的那一局已摆上牌桌。",
      advanced: () => "你没打完的那一局已接上备份里的进度。",
      finished: () => "这里没打完的一局在备份里已经打完，现在以备份的结果为准。",
      waiting: (count) => `${count}局还没打完，可以从菜单里接着打。`,
      late_daily: (count) => `${count}局不是第一次打当天的每日一局，改记为练习。`,
      known: (count) => `${count}局这里已经有了。`,
      behind: () => "未导入：你没打完的那一局的较早进度。",
      differs: (count) => `未导入：${count}局在这里打得不一样。`,
      over_here: (count) => `未导入：${count}局没打完的牌在这里已经结束。`,
      still_played: (count) => `未导入：${count}局在备份里已放弃，但这里还在打。`,
      set_aside: (count) => `${count}处内容已损坏或来自更新的版本，已另行保留。`,
      dropped: (count) => `未导入：${count}处无法读取的内容。`,
      unknown_settings: (count) => `未导入：${count}项这个版本不认识的设置。`,
    },
    damaged: {
      settings: "备份里的设置已损坏，没有导入。",
      progress: "备份里的课程、残局和打卡进度有损坏，只导入了能读出的部分。",
    },
    changedSettings: (settings) => `按备份改了这些设置：${settings.join("、")}。`,
    keptSettings: (settings) => `这些设置保留你在这里选的：${settings.join("、")}。`,
    refused: ({ code, field, game }) =>
      `${
        {
          too_big: "备份超过 50 MB。",
          not_json: "这不是一份完整的备份，可能少了一截。请重新导出，整份拿过来。",
          not_ours: "这不是红十的备份。",
          later_version: "备份来自更新版本的红十。",
          damaged: `备份里${game ? `第${game}局` : ""}的${FIELDS[field] ?? "数据"}已损坏。`,
          full: "浏览器的存储已满。",
          unavailable: "浏览器的存储被禁用或出了故障。",
          silent: "浏览器的存储没有响应。请稍后再试，同一局不会重复导入。",
          stopped: "游戏已停止运行。请重新载入页面，再导入一次。",
        }[code]
      }${code === "stopped" || code === "silent" ? "" : "现有记录没有改动。"}`,
    salvage: "只取完好的部分",
    ios: {
      title: "在 iPhone 或 iPad 上",
      note: "一周不来，Safari 就可能清除你的牌局。主屏幕上的应用不受影响，但它一开始是空的。要搬过去：",
      steps: ["先在这里导出。", "安装：点“共享”，再点“添加到主屏幕”。", "从主屏幕打开红十，导入刚才的文件。"],
    },
  },

  review: {
    working: "高手正在看你的每一手…",
    grades: { best: "最佳", good: "可以", dubious: "疑问手", inaccuracy: "欠妥", mistake: "失误", blunder: "大错" },
    chart: "你每一手之后的预期得分",
    theDeal: "开局形势",
    wholeGame: "这一局",
    begunAt: (moves) => `从第${moves}手之后开始`,
    move: (step) => `第${step}手`,
    story: ({ code, move }) =>
      ({
        no_choices: "这局你没得选，所以不评分。",
        turned: `这局坏在第${move}手。`,
        costliest: `这局最亏的是第${move}手。`,
        won_anyway: `赢是赢了，第${move}手却打错了。`,
        could_improve: `没什么大错，第${move}手还能更好。`,
        slack: `没有哪手亏得多，不过有几手还能更好，比如第${move}手。`,
        earned: "赢了，打得也好。",
        bad_cards: "这局没打错，是牌不好。",
        bad_luck: "这局没打错，输在运气。",
        held: "发挥不错，这局平了。",
        harmless: "这局哪一手都没亏多少。",
      })[code],
    toMove: (step) => `看第${step}手`,
    better: (move, found) => `${move.play ? "不如" : "这手应该"}${toDo(move)}${because(found)}`,
    usual: (move, found) => `这回没怎么亏，可高手很少这么打，一般都${toDo(move)}${because(found)}`,
    answering: ({ seat, play }) => `当时桌上是${names[seat]}的${play && playName(play)}`,
    alsoGood: (move) => `这样也行，高手会${toDo(move)}。`,
    agreed: (found) => `高手也这么打${because(found)}`,
    noLoss: "没丢分",
    dubiousNote: "“疑问手”是高手很少用的打法。就算这回没怎么丢分，也会拉低准确度。",
    habit: ({ code, times }) =>
      ({
        passed_loose: `有${times}次本来能走掉散牌，你却没出。`,
        passed: `有${times}次出牌更好，你却没出。`,
        beat_partner: `有${times}次你管了队友的牌，其实不出更好。`,
        bombed_early: `有${times}次炸早了。`,
        broke_up: `有${times}次你拆了对子、顺子或炸弹，其实不用拆。`,
        spent_high: `有${times}次出小一点的牌或不出更好。`,
      })[code],
    position: "开始的局面",
    play: "打法",
    luck: "运气",
    partsNote: (points) =>
      `三项加起来就是本局的${signed(points)}分。每一手都按你当时知道的来评；别家什么牌、怎么打，都算运气。`,
    cost: ({ loss, stake }) =>
      `${stake > 1 ? `按当时的${stake}倍算，` : ""}大约损失${loss.toFixed(loss < 0.1 ? 2 : 1)}分。`,
    toLesson: "去学这一课",
    yours: "你的",
    tryAgain: "再试一次",
    findBetter: "找一手更好的",
    retry: (move, grade) => `这次选${move}：${grade}`,
    disclose: "看答案",
    playOn: "从这里接着打",
    nextMistake: "下一处失误",
    back: "上一手",
    forward: "下一手",
    backShort: "上一手",
    forwardShort: "下一手",
    faceUp: "翻开各家手牌",
    fairness: "电脑偷看了吗？",
    tested: (seat, move, same, asPlayed) =>
      `${same ? "没偷看。" : ""}把${names[seat]}看不到的牌换成桌上这样，${same ? "打法没变，还是" : "打法变成了"}“${move}”。${asPlayed ? "" : "本局里的这一手来自其他版本。"}`,
  },
};

/** These are downloaded when they are wanted (`learn/texts.ts`). */
const theirs = ({ seat, cards }: LogEntry) => `${names[seat]}的${named(cards)}`;
const made = ({ seat, cards }: LogEntry) => `${names[seat]}出了${named(cards)}`;
const tried = (move?: MoveShown) => `试试标出来的${named(move?.cards)}：点牌，再按出牌。`;
const WHAT_IS = {
  pair: "两张一样的是对子，要用更大的对子管。",
  straight: "五张或更多连着的是顺子，不能带2，要用一样长、更大的顺子管。",
  pair_run: "三对或更多连着的是连对，不能带2，要用一样长、更大的连对管。",
  bomb: "三张或四张一样的是炸弹，别的牌型都能管；四张的比三张的大。",
};
const unmet = (what: string) => () => `这局没碰上：${what}`;

export const teaching: TeachingTexts = {
  guidedLines: {
    goal: () => "每人13张牌，比谁先出完。不过输赢按两方算，一般是二打二。",
    sides: () =>
      "你有一张红十（红桃10或方块10），就是红十方。拿另一张红十的是你的队友，剩下两家是黑方。现在互相都不知道。",
    ranks: () => "3最小，10往上是J、Q、K、A，2最大。不比花色，红十也只是普通的10。",
    lead: ({ last }) => `抓到红桃3的人先出，出什么都行。${made(last)}。之后逆时针轮流。`,
    beat: ({ last, beaten }) =>
      `${names[last.seat]}用${named(last.cards)}管上了${theirs(beaten)}。“管”就是压过去：牌型要一样，点数要更大。`,
    pass: ({ last }) => `${names[last.seat]}没出。只要不是先出的人，都可以不出；再轮到时还能接着出。`,
    trick: ({ top }) => `${theirs(top)}没人管，这一轮就结束了。下一轮${names[top.seat]}先出，出什么都行。`,
    pair: ({ last }) => `${made(last)}。${WHAT_IS.pair}`,
    straight: ({ last }) => `${made(last)}。${WHAT_IS.straight}`,
    pair_run: ({ last }) => `${made(last)}。${WHAT_IS.pair_run}`,
    bomb: ({ last }) => `${made(last)}。${WHAT_IS.bomb}`,
    own_ten: () => "你打出了红十，大家都知道你是红十方了。",
    partner: ({ partner, opponents }) =>
      `${names[partner]}打出了另一张红十，就是你的队友！${listed(opponents)}是黑方。`,
    out: ({ last }) => `${names[last.seat]}的牌出完了，这叫“走了”，身份也就公开了。哪一方的两个人先走完，哪一方就赢。`,
    lead_passes: ({ top, turn }) =>
      `${theirs(top)}没人管。${names[top.seat]}已经走了，就由下一个有牌的人先出，也就是${names[turn]}。`,
    won: ({ partner }) => `你们赢了！另一张红十是${names[partner]}的，你们俩是队友，比另外两家先走完。`,
    lost: ({ partner, opponents }) =>
      `另一张红十是${names[partner]}的，你们俩是队友。${listed(opponents)}两家先走完了，这局黑方赢。`,
    points: () => "赢家每人得1分，输家每人扣1分。",
    no_pair: unmet(WHAT_IS.pair),
    no_straight: unmet(WHAT_IS.straight),
    no_pair_run: unmet(WHAT_IS.pair_run),
    no_bomb: unmet(WHAT_IS.bomb),
    alone: () => "最后一条：两张红十在一个人手里，就是一打三，第一个走才算赢，输赢3分。你已经会打红十了！",
    no_lead_passes: unmet("有人走了，最后一手又没人管，就由下一个有牌的人先出。"),
    watch: ({ turn }) => `轮到${names[turn]}。`,
    cheer: () => "你已经走了。只要队友不是剩到最后的那个，你们就赢。",
    your_lead: ({ suggested }) => `该你先出，出什么都行。${tried(suggested)}`,
    follow: ({ top, suggested }) => `${theirs(top)}，管不管都行。${tried(suggested)}`,
    bomb_it: ({ top, suggested }) => `三张或四张一样的是炸弹，管得上${theirs(top)}。${tried(suggested)}`,
    save_bomb: ({ top }) => `${theirs(top)}，你只有炸弹（三张或四张一样的）才管得上。先不出，把它留着。`,
    hold_back: ({ top }) => `${theirs(top)}你管得上，但不是非管不可。这手先不出，把牌留着。`,
    partners_play: ({ top }) => `${theirs(top)}是队友的牌，让一手吧。`,
    cannot_beat: ({ top }) => `${theirs(top)}你管不上，按“要不起”。`,
  },
  right: (why) => `对了。${why}`,
  playingOut: "看看会怎么样。",
  unseen: (cards) => `外面还有：${cards.map(single).join("、")}`,
  puzzleLines: {
    find_win: "四家明牌。第一手只有一种出法能赢，找出来。",
    on_track: "还赢得了，接着打。",
    slipped: "这样就赢不了了。",
    refuting: "看看对手怎么赢。",
    solved: "过关！",
    refuted: "对手就是这样赢的。换一手试试。",
  },
  themes: {
    order: "先出哪手",
    timing: "管还是等",
    split: "拆牌",
    bomb: "用炸弹",
    partner: "队友的牌",
    feed: "送队友",
    cover: "对手报单",
  },
  difficulty: (stars) => `难度${stars}星`,
  steps: { next: "下一步", retry: "再试一次", why: "看原因", finish: "完成" },
  nextLesson: "下一课",
  nextPuzzle: "下一题",
  learn: "学一学",
  guided: { note: "跟着老师打一局，大约五分钟。", actions: { new: "开始", begun: "接着学", done: "再学一遍" } },
  lessonsTitle: "课程",
  start: "上桌试试",
  done: "已完成",
  puzzlesTitle: "残局",
  puzzlesNote: (solved, all) => `四家明牌，只有一手能赢。已过${solved}题，共${all}题。`,
  nextPuzzleNote: "按你的水平来挑",
  solvedOf: (solved, all) => `已过${solved}/${all}`,
  allPuzzles: "全部残局，由易到难",
  puzzleNote: "只有一手能赢，你找得到吗？",
  solvedToday: "今天已过关",
  streak: (days) => (days ? `已连续${days}天` : "做完一样就算打卡"),
  months: ["上个月", "下个月"],
};

/** For the Help dialog, and for `guide.html` (`guide/drawn.ts`). */
export const guide = `
<div class="brief">
<figure data-cards="THTD"><figcaption>拿到红十的是<b>红十方</b>，其余是<b>黑方</b>，互相不知道。<span data-unless="catching">二打二时，哪一方先全部出完，哪一方就赢。</span><span data-when="catching">一方拿到头游，又先全部出完，才算赢。</span></figcaption></figure>
<p>轮到你，出同样的牌型、同样的张数，比人家大就能管上；也可以不出。别人都不出，就由你先出，出什么都行。</p>
<figure data-cards="3S4H5C6D7S8H9CTSJDQCKHAS2D"><figcaption>3最小，2最大<span data-when="tens-high">；红十单出比2还大</span>。</figcaption></figure>
<div class="plays">
  <figure data-cards="8S"><figcaption><b>单张</b></figcaption></figure>
  <figure data-cards="QSQH"><figcaption><b>对子</b></figcaption></figure>
  <figure data-cards="7S7H7C"><figcaption><b>炸弹</b>：能管别的牌型</figcaption></figure>
  <figure data-cards="5C6D7S8H9C"><figcaption><b>顺子</b>：<span data-unless="short-straights">五</span><span data-when="short-straights">三</span>张起，不带2</figcaption></figure>
  <figure data-cards="4S4H5C5D6S6H"><figcaption><b>连对</b>：三对起，不带2</figcaption></figure>
</div>
</div>

<h3>牌</h3>
<ul>
  <li>四个人各拿13张，出完就叫“<b>走了</b>”，第一个走的是头游。不比花色。</li>
  <li>三张或四张一样的是炸弹。四张的比三张的大，张数一样就比点数。没有三带一，也没有飞机。</li>
  <li><span data-when="tens-high">红十单出是最大的单张，两张红十互相管不上。</span><span data-when="tens-bomb">两张红十一起出是最大的炸弹。</span><span data-unless="tens-high tens-bomb">红十的大小和普通的10一样。</span><span data-when="tens-high tens-bomb">在别的牌型里就是普通的10。</span></li>
  <li>两张红十在一个人手里，就是一打三<span data-unless="catching">。这时谁第一个走，谁那一方就赢</span>。</li>
</ul>

<h3>怎么出牌</h3>
<ul>
  <li data-when="declaring">出牌前每人先说一次亮不亮。有红十的可以亮十：把红十给大家看，牌还留在手里，本局积分翻倍。</li>
  <li data-when="challenging"><span data-when="declaring">然后每人再说一次揪不揪。</span><span data-unless="declaring">出牌前每人先说一次揪不揪。</span>黑方手里有三张或四张一样的牌就可以<b>揪</b>：本局积分翻倍，红十都必须亮出来。一局只能揪一次。</li>
  <li>拿到红桃3的人先出，出什么都可以。之后逆时针轮流，你的下家在右边。</li>
  <li>要管上桌上的牌，得出牌型和张数相同、点数更大的牌，或者出炸弹。</li>
  <li>除非轮到你先出，否则随时可以不出；这一轮再转到你时还可以接着出。要不起时会自动替你过。</li>
  <li>其他人都不出，这<b>一轮</b>就结束了，由最后出牌的人先出。如果他已经出完，就由下一个还有牌的人先出。<span data-when="partner-leads">但两张红十都已打出或亮出时，改由他的队友先出，这叫<b>接风</b>。</span></li>
</ul>

<h3>操作</h3>
<p>点选或滑过要出的牌，再按“出牌”或向上一推。点桌面就全部放下。“提示”先给出最好的一手，再依次给出其他能出的牌。点“身份未明”可以标记你的猜测。</p>
<p>键盘：<kbd>←</kbd> <kbd>→</kbd> 移动，<kbd>空格</kbd> 选牌，<kbd>Esc</kbd> 全部放下，<kbd>回车</kbd> 出牌，<kbd>P</kbd> 不出，<kbd>H</kbd> 提示，<span data-when="declaring challenging"><kbd>D</kbd> 亮十或揪，</span><kbd>N</kbd> 新一局。</p>

<h3>这里用的是哪种规则？</h3>
<p>红十各地玩法不同。这里的标准规则最简单：一副牌，不带大小王；红十就是普通的10；三张就是炸弹。另有七项玩法可选：红十最大、双红十、三张顺、亮十、抓人、接风、揪；“东北玩法”就是七项全开。点牌桌上方的规则名就能选。这份说明讲的是你选的规则。</p>

<h3>怎么知道谁是队友？</h3>
<p>一个人<span data-when="declaring">亮十、</span>打出红十或者出完牌时，身份才会揭晓。<span data-when="challenging">有人一揪，各家的身份就全清楚了。</span>在那之前就看出牌：队友往往互相放行，对手才会互相管。两张红十都在你手里就是一打三，你必须第一个出完才算赢。电脑和你一样靠猜，它们看不到你的牌，也不知道你的身份。</p>

<h3>积分怎么算？</h3>
<p>二打二时，赢家各得1分，输家各扣1分。一打三时，单打的人输赢3分，另外三人各输赢1分<span data-unless="catching">，只要有人出完就结束</span>。<span data-when="declaring">每有一人亮十，积分翻一倍。</span><span data-when="challenging">有人揪，积分翻一倍。</span><span data-when="catching">要打到一方全部出完为止；如果头游是另一方的，就算打平。手里还有牌的对手算被抓，对手全被抓，积分翻倍。</span>提示和记牌器随便用，不扣分。悔牌、托管的局不计分；从链接、编号或重玩开的是练习局，也不计分。</p>

<h3>一场是什么？段位怎么升？</h3>
<p>计分的牌局每八局算一场，各家这场的总分写在名字下面。随时可以不打，下回接着来；换了难度或玩法就另开一场，原来那场给你留着。一场打完，按名次加减段位分。点牌桌上方的局数，就能看比分和段位。</p>

<h3>免费吗？会上传什么吗？</h3>
<p>完全免费，没有广告，不用注册，积分也买不了任何东西。不会上传任何内容：游戏在你的浏览器里运行和保存。打开过一次就能离线玩，还可以添加到主屏幕。<a href="notices.txt">开源许可</a></p>
`;
