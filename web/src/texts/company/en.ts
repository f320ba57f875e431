// What is said aloud, besides the table's own calls. After a change, record the new lines (docs/extending.md).

import type { LogEntry, Play, RemarkCode } from "../../protocol";

const RANKS = "three four five six seven eight nine ten jack queen king ace two".split(" ");

export const company = {
  call({ kind, low }: Play, { leads }: Pick<LogEntry, "leads" | "wording">): string {
    const rank = RANKS[low] ?? "";
    return {
      single: rank,
      pair: `Pair of ${rank}${rank === "six" ? "es" : "s"}`,
      straight: leads ? "Straight" : "Beat that!",
      pair_run: leads ? "Run of pairs" : "Beat that!",
      top_ten: "Red ten!",
      bomb3: "It’s a bomb!",
      bomb4: "Four of a kind!",
      tens_bomb: "Both red tens!",
    }[kind];
  },
  /** Fox's, Panda's and Owl's. Each must be as true from a partner as from an opponent. */
  remarks: {
    bombed: [
      ["Oh, come on!", "You would!"],
      ["Ouch!", "That was loud!"],
      ["I’ll remember that.", "A bit much."],
    ],
    outbid: [["A bigger one?"], ["No way!"], ["Well, well."]],
    long_run: [
      ["Show-off!", "Save some for us!"],
      ["So many cards!", "Wow!"],
      ["Impressive.", "Very tidy."],
    ],
    ten_shown: [
      ["Cover blown!", "Now we know."],
      ["A red ten!", "Look at that!"],
      ["Interesting.", "So you’re Red."],
    ],
    partner_found: [
      ["There you are!", "It’s you and me."],
      ["Hello, partner!", "We’re a team!"],
      ["Ah, it’s you.", "That settles it."],
    ],
    nearly_out: [
      ["Just one?", "Leaving so soon?"],
      ["Almost there!", "So close!"],
      ["Down to one.", "Nearly home."],
    ],
    declared: [
      ["Feeling lucky?", "That’s bold!"],
      ["Oh my!", "Here we go!"],
      ["Such confidence.", "High stakes."],
    ],
    challenged: [
      ["Brave!", "Now it’s a game."],
      ["Oh dear!", "Really?"],
      ["So, a bomb.", "Let’s see, then."],
    ],
    won_match: [["Better luck next time!"], ["Hooray, I did it!"], ["Thank you all."]],
    lost_match: [["I want a rematch!"], ["You did it!"], ["Well played."]],
  } satisfies Record<RemarkCode, string[][]>,
};

export type CompanyTexts = typeof company;
