import type { Play, Reason, SeatNumber, Side } from "../protocol";
import type { Texts } from "./en";
import { percent, signed } from "./numbers.ts";
import { rankName } from "./ranks.ts";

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

const times = (count: number) => `${["", "一", "两"][count] ?? count}次`;
const revealed = (seat: SeatNumber, side: Side) => `身份揭晓：${names[seat]}是${roles[side]}`;

function playName({ kind, low, high }: Play): string {
  const [from, to] = [rankName(low), rankName(high)];
  return {
    single: `单张${from}`,
    pair: `对${from}`,
    straight: `顺子${from}–${to}`,
    pair_run: `连对${from}–${to}`,
    bomb3: `三张炸${from}`,
    bomb4: `四张炸${from}`,
  }[kind];
}

function reason({ code, seat = 0, left, count, rank = 0 }: Reason): string {
  return {
    goes_out: "一手出完",
    partner_stands: `不压队友${names[seat]}的牌`,
    feeds_partner: `队友${names[seat]}只剩${left}张`,
    blocks: `顶住只剩${left}张的${names[seat]}`,
    leaves_one_play: "出了就只剩一手牌",
    unbeatable: "没人要得起",
    stays_hidden: "出黑十，不暴露身份",
    sheds_many: `一次走掉${count}张`,
    keeps_bomb: "留住炸弹",
    keeps_straight: "不拆顺子",
    keeps_pair_run: "不拆连对",
    contests: `压住对手${names[seat]}`,
    hides_side: "不暴露身份",
    keeps_high: `把${rankName(rank)}留到后面`,
    sheds_loose: "走掉散牌，不拆牌型",
  }[code];
}

export const zh: Texts = {
  code: "zh-Hans",
  other: { code: "en", setting: "en", name: "Switch to English", short: "EN" },
  name: "红十",
  title: "红十（四人单机）",
  comma: "，",
  names,
  levels,
  roles,
  kinds: { scored: "计分", assisted: "辅助", practice: "练习" },
  kindNotes: { scored: "", assisted: "辅助局，单独统计，不计入积分。", practice: "练习局，单独统计，不计入积分。" },
  card: ([rank = "", suit = ""]) => `${SUITS[suit]}${rankName(rank)}`,
  cardsLeft: (count) => `剩${count}张`,

  play: "出牌",
  playThis: (play) => `出牌 · ${playName(play)}`,
  wouldReveal: "会揭晓你的身份",
  pass: "不出",
  cannotBeat: "要不起",
  hint: "提示",
  newGame: "新一局",
  skip: "直接看结果",
  takeOver: "取消托管",
  autoPlay: "托管（本局记为辅助局）",
  undo: "悔牌（本局记为辅助局）",
  sortByRank: "理牌：按大小",
  sortByPlays: "理牌：按牌型",
  menu: "菜单",
  close: "关闭",
  guide: "玩法说明",
  mute: "静音",
  unmute: "打开声音",

  yourHand: "你的手牌",
  direction: "逆时针出牌：你、狐狸、熊猫、猫头鹰",
  onTurn: "正在出牌",
  isOut: "已出完",
  bomb: "炸弹！",
  redTensShort: "红十",
  sideUnknown: "身份未明",
  markGuess: "标记你的猜测",
  guessed: { red: "猜红", black: "猜黑" },
  redChance: (chance) => `红 ${percent(chance)}`,
  revealed,
  welcome: "这里的红十只决定阵营，大小和普通的10一样；最大的是2。",
  gotIt: "知道了",
  shuffling: "正在洗牌…",
  yourLead: "轮到你先出，任意牌型都可以",
  yourTurn: (play) => `轮到你了：要压过${playName(play)}`,
  nothingBeats: (play) => `你没有牌能压过${playName(play)}`,
  theirTurn: (seat, play) => `${seat ? `轮到${names[seat]}` : "托管中"}${play ? `，要压过${playName(play)}` : "先出"}`,
  downloading: "正在加载困难对手和教练…",
  downloadFailed: "下载失败，正在重试…",
  reason,
  hinted: ({ place, of, move, reason: why }) =>
    `提示 ${place}/${of}：${move.play ? playName(move.play) : "不出"}${why ? `，${reason(why)}` : ""}`,
  refusal: (code, top) =>
    ({
      nothing_selected: "请先点选要出的牌",
      must_lead: "轮到你先出，必须出牌",
      too_low: `没有大过${top && playName(top)}`,
      needs_bomb: "炸弹只能用更大的炸弹压",
      wrong_kind: `要压${top && playName(top)}，得出同样的牌型或炸弹`,
      wrong_length: `张数要和桌上的一样，是${top?.size}张`,
      bomb_with_extras: "炸弹要单独出，不能带牌",
      bad_pair: "对子要两张点数相同的牌",
      bad_straight: "顺子至少五张，且不能带2",
      bad_pair_run: "连对至少三对，且不能带2",
      gap: "顺子和连对的点数必须相连",
      no_play: "这不是单张、对子、顺子、连对或炸弹",
    })[code],

  dealt: (role) => `牌已发好。你的身份：${roles[role]}。`,
  undone: "已悔牌。",
  happened: ({ seat, play, left, reveals }) =>
    [
      `${names[seat]}${play ? `出${playName(play)}` : "不出"}。`,
      play && left <= 2 && (left ? `只剩${left}张。` : "已出完。"),
      reveals && `${revealed(seat, reveals)}。`,
    ]
      .filter(Boolean)
      .join(""),
  ended: (result) =>
    result.shared
      ? `分享的牌局。${roles[result.winner]}获胜。`
      : `${result.won ? "你赢了" : "你输了"}。${roles[result.winner]}获胜。你本局得${signed(result.points[0])}分。`,

  youWin: "你赢了",
  youLose: "你输了",
  sharedGame: "分享的牌局",
  backToGame: "回到我的牌局",
  sideWins: (side, oneAgainstThree) => `${roles[side]}获胜${oneAgainstThree ? " · 一打三" : ""}`,
  resultColumns: ["玩家", "剩余手牌", "本局", "积分"],
  guessScore: (right, made) => `猜身份：${made}个猜对${right}个`,
  guessMark: (right) => (right ? "✓" : "✗"),
  dealAndShare: (number) => `牌局编号 ${number} · 分享`,

  daily: "每日一局",
  dailyShort: "每日",
  dailyNote: "今天所有人拿到同一副牌",
  dailyAgain: "今天已经玩过，再玩算练习",
  spendsDaily: "这是今天的每日一局，已经打了一部分。在这里出牌会用掉今天的计分机会，而且只算练习。",
  dailyFromStart: "从头开始打",
  switchGame: "换到另一局",
  switchNow: "换过去",
  gamesWaiting: (count) => `还有${count}局没打完`,
  offline: { preparing: "正在准备离线使用…", retrying: "还不能离线玩，正在重试…", ready: "已经可以离线玩" },
  openDeal: "按编号开局",
  dealField: "牌局编号、链接或牌谱",
  deal: "发牌",
  giveUp: { title: "放弃这一局？", note: "本局将记为中途放弃，不计积分。", no: "继续玩", yes: "放弃并发牌" },
  share: {
    title: "分享这副牌",
    number: "牌局编号",
    dealLink: "从头玩这副牌的链接",
    gameLink: "查看整局的链接",
    note: "同一个编号，在任何难度、任何设备上都是同一副牌。整局都写在链接里，不会上传任何内容。",
    copy: "复制",
    copied: "已复制",
    replay: "重玩这副牌",
  },
  badText: ({ code, at }) =>
    ({
      too_long: "内容太长：牌谱最多 10 KB。",
      later_version: "这份牌谱来自更新版本的红十。",
      not_a_record: "这不是牌局编号、红十链接或牌谱。",
      bad_deal: "牌谱里不是52张牌、每人13张，可能没有复制完整。",
      bad_card: `牌谱${at ? `第${at}手` : "的发牌部分"}有无法识别的牌。`,
      illegal_move: `牌谱第${at}手不符合规则。`,
      bad_number: "没有这个编号的牌局。",
      many_numbers: "里面有不止一个数字，请只填牌局编号。",
    })[code],

  log: "出牌记录",
  latestFirst: "最新的在最上面，横线分隔每一轮。",
  noPlaysYet: "还没有人出牌。",
  reading: "身份推测",
  readingNote: (level) => `只根据你的手牌和公开的出牌推算，并考虑了${levels[level]}难度的打法。`,
  evidence(fact) {
    switch (fact.code) {
      case "tens_accounted":
        return "两张红十都已有着落";
      case "by_counting":
        return "从剩余张数和谁已出完来看，没有别的可能";
      case "played_black_ten":
        return "出过黑十";
      case "let_stand":
        return fact.times > 1
          ? `${times(fact.times)}没压${names[fact.other]}的牌，最小的只是${rankName(fact.rank)}`
          : `没压${names[fact.other]}的${rankName(fact.rank)}`;
      case "beat":
        return `压过${names[fact.other]}${times(fact.times)}`;
      case "bombed":
        return `炸过${names[fact.other]}`;
      case "holds_share":
        return `你看不到的${fact.of}张牌里，它拿着${fact.left}张`;
    }
  },

  settings: {
    title: "设置",
    level: "难度",
    levelNotes: {
      easy: "打法直来直去，会犯新手的错。",
      normal: "会规划手牌，也会照顾队友。",
      hard: "会读牌、会算牌，但绝不偷看。",
    },
    fromNextGame: "从下一局开始生效。",
    dealNow: "现在就发牌",
    lightBudget: "在这台设备上使用轻量搜索。",
    speed: "速度",
    speeds: { calm: "悠闲", steady: "适中", quick: "快速" },
    counter: "记牌器",
    read_sides: "身份推测",
    auto_pass: "要不起时自动不出",
    sound: "声音",
    letter_keys: "字母快捷键",
    notes: {
      counter: "另外三家手里还有哪些牌",
      read_sides: "每家是红十方的可能性和依据",
      auto_pass: "只在你没有牌能压时",
      sound: "",
      letter_keys: "P 不出，H 提示，N 新一局",
    },
    theme: "外观",
    themes: { auto: "跟随系统", light: "浅色", dark: "深色" },
    language: "语言",
    languages: { auto: "跟随浏览器", en: "English", zh: "中文" },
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
    abandoned: "中途放弃",
    levelOrRole: "难度或身份",
    chart: (points, games) => `积分走势：${games}局后为${signed(points)}`,
    history: "历史对局",
    empty: "这类牌局打完后会显示在这里。",
    unread: "读不到浏览器的存储，这里显示的内容缺少已保存的牌局。",
    unreadGame: "没能从存储里读出这一局，请再试一次。",
    more: "显示更多",
    outcomes: { won: "胜", lost: "负", abandoned: "中途放弃" },
  },
  backup: {
    title: "备份",
    open: "去备份",
    note: "你的牌局只保存在这个浏览器里。导出可以留作备份或换设备；导入时会与现有记录合并。",
    standing: ({ exported, at_risk }) =>
      exported
        ? `上次导出：${new Date(exported).toLocaleDateString("zh-Hans", { dateStyle: "medium" })}${at_risk ? ` · 之后又打了${at_risk}局` : ""}`
        : "这里还没有导出记录。",
    reminder: (games, onIos) =>
      `有${games}局还没有备份记录。${onIos ? "一周不来，Safari 就可能把它们清除。" : "它们只保存在这个浏览器里。"}`,
    export: "导出",
    exporting: "正在整理牌局…",
    made: (games) => `备份已生成，含${games}局历史对局。`,
    madePartial: (games) => `已生成不完整的备份：只有桌上这一局和${games}局未保存的对局。`,
    noFile: (name) => `请在下载里查找 ${name}。如果没有，可以换个办法：`,
    share: "分享",
    notShared: "这个浏览器没能分享，请试试复制。",
    copy: "复制为文本",
    copied: "已复制。请粘贴到备忘录等稳妥的地方。",
    notCopied: "这个浏览器不允许复制。",
    notExported: "读不到浏览器的存储，没有生成文件。",
    savePartial: "只保存内存里的部分",
    import: "导入",
    importing: "正在导入，请不要关闭页面…",
    paste: "备份是一段文本？",
    pasteField: "把备份粘贴到这里",
    readText: "读取这段文本",
    imported: (added) => (added ? `已导入${added}局。` : "文件里没有新的历史对局。"),
    fates: {
      partial: () => "这是一份不完整的备份，导出时读不到存储。",
      resumed: () => "文件里没打完的那一局已摆上牌桌。",
      advanced: () => "你没打完的那一局已接上文件里的进度。",
      finished: () => "这里没打完的一局在文件里已经打完，现在以文件的结果为准。",
      waiting: (count) => `${count}局还没打完，可以从菜单里接着打。`,
      late_daily: (count) => `${count}局不是第一次打当天的每日一局，改记为练习。`,
      known: (count) => `${count}局这里已经有了。`,
      behind: () => "未导入：你没打完的那一局的较早进度。",
      differs: (count) => `未导入：${count}局在这里打得不一样。`,
      over_here: (count) => `未导入：${count}局没打完的牌在这里已经结束。`,
      still_played: (count) => `未导入：${count}局在文件里已放弃，但这里还在打。`,
      set_aside: (count) => `${count}处内容已损坏或来自更新的版本，已另行保留。`,
      dropped: (count) => `未导入：${count}处无法读取的内容。`,
      settings: (count) => `未导入：${count}项设置与你在这里选的不同。`,
      unknown_settings: (count) => `未导入：${count}项这个版本不认识的设置。`,
    },
    refused: ({ code, field, game }) =>
      `${
        {
          too_big: "文件超过 50 MB。",
          not_json: "文件不完整，或不是 UTF-8 编码的 JSON 文本。",
          not_ours: "这不是红十导出的文件。",
          later_version: "文件来自更新版本的红十。",
          damaged: `文件里${game ? `第${game}局` : ""}的${FIELDS[field] ?? "数据"}已损坏。`,
          full: "浏览器的存储已满。",
          unavailable: "浏览器的存储被禁用或没有响应。",
          stopped: "游戏已停止运行。请重新载入页面，再导入一次。",
        }[code]
      }${code === "stopped" ? "" : "现有记录没有改动。"}`,
    salvage: "只取完好的部分",
    ios: {
      title: "在 iPhone 或 iPad 上",
      note: "一周不来，Safari 就可能清除你的牌局。主屏幕上的应用不受影响，但它一开始是空的。要搬过去：",
      steps: ["先在这里导出。", "安装：点“共享”，再点“添加到主屏幕”。", "从主屏幕打开红十，导入刚才的文件。"],
    },
  },

  review: {
    title: "复盘",
    working: "正在复盘",
    chart: "你的预期得分",
    chartEnds: ["发牌", "终局"],
    chartKey: "按你当时知道的信息估算。菱形是红十揭晓，圆圈是失分的决定。",
    worth: "起手牌",
    play: "你的打法",
    luck: "其余（事后看）",
    partsNote: (points) =>
      `三项加起来就是本局的${signed(points)}分：起手牌值多少，你的选择比困难电脑差多少，以及暗牌和别家打法带来的运气。`,
    decisions: "失分最多的决定",
    noMistakes: "没有明显的失误，打得好。",
    cost: (move, loss) => `第${move}手约损失${loss.toFixed(1)}分`,
    played: "你的选择",
    better: "更好的",
    noReason: "在许多种可能的牌面下各打一遍，它的结果更好。",
    look: "查看",
    tryAgain: "再试一次",
    steps: "逐手回放",
    first: "回到发牌",
    back: "上一手",
    forward: "下一手",
    last: "跳到终局",
    faceUp: "亮出各家手牌",
    faceUpNote: "事后视角：当时你看不到这些牌",
    fairness: "电脑偷看了吗？",
    fairnessNote: "把这家看不到的牌重新发一遍，再问它会怎么出。",
    chooseMove: "回放到电脑出的某一手，就可以检验。",
    test: "检验这一手",
    sameHand: "手牌不变",
    freshHand: "重新发过",
    tested: (seat, { play }, same, asPlayed) =>
      `其他牌重发之后，${names[seat]}选择${play ? playName(play) : "不出"}，与真实牌面下${same ? "一样" : "不一样"}。${asPlayed ? "" : "本局里的这一手来自链接、重玩或其他版本。"}`,
  },

  notices: {
    cannot_save: "浏览器的存储已满或被禁用，牌局无法保存。你仍然可以玩。",
    kept_damaged: "有一局存档已损坏，已另行保留。历史对局不受影响。",
    kept_later: "存档来自更新的版本。原存档已另行保留，并为你发了新的一局。",
    waiting: "已恢复保存。找到了之前没打完的一局，可以从菜单里接着打。",
    late_daily: "这副每日一局你已经打过，后打的那次记为练习。",
  },
  broken: "游戏无法启动，请检查网络。你的存档不受影响。",
  updateReady: "新版本已就绪。",
  reload: "重新载入",
};
