// Costs in the page under the standard rules, against another build:
// node bench/compare.js reviews|hints|moves SITE_FOLDER [LEVEL]

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { siteFiles, startHost } from "../tests/browser/host.js";
import { open, python } from "../tests/browser/play.js";
import { playOn, startBrowser } from "./tools.js";

const [ROUNDS, GAMES, STUDENTS_T] = [20, 4, 2.09];
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Runs in the page. Gives the milliseconds to the first decision's grade, and to the whole review. */
function review(record) {
  return new Promise((resolve) => {
    const began = performance.now();
    let first;
    worker.onmessage = ({ data }) => {
      const progress = data.screen?.review?.progress;
      if (progress) first ??= performance.now() - began;
      if (progress !== 1) return;
      send({ type: "close_review" });
      resolve([first, performance.now() - began]);
    };
    send({ type: "open", text: record });
    send({ type: "review" });
  });
}

/** Runs in the page. Gives the milliseconds from the start of the player's turn to a hint that is asked for at once. */
function hint(record) {
  return new Promise((resolve) => {
    const before = shown.table.game;
    let began;
    worker.onmessage = ({ data }) => {
      const table = data.screen?.table;
      if (!table || table.game === before) return;
      if (!began) send({ type: "hint" });
      began ??= performance.now();
      if (table.hint) resolve(performance.now() - began);
    };
    send({ type: "open", text: record });
  });
}

const CHOICES = `
import sys, redten
game = redten.read_record(sys.argv[1])
for moves in range(len(game.table.history)):
    if (then := game.rewound(moves)).turn == 0 and len(then.legal_moves()) > 1:
        print(then.record())`;

function gamesAmongNormals() {
  const folder = mkdtempSync(join(tmpdir(), "redten-"));
  const file = join(folder, "records.txt");
  python(["-m", "redten", "arena", "normal", "normal", "--deals", `${ROUNDS}`, "--records", file]);
  const records = readFileSync(file, "utf8").trim().split("\n");
  rmSync(folder, { recursive: true });
  return records.filter((_, place) => place % 2);
}

/** `costs` has each build's milliseconds, by round. */
function report(what, costs) {
  const [ours, theirs] = costs.map(mean);
  const ratio = ours / theirs;
  const variance = mean(costs[0].map((cost, round) => (cost - ratio * costs[1][round]) ** 2)) / (ROUNDS - 1);
  const margin = (STUDENTS_T * Math.sqrt(variance)) / theirs;
  console.log(
    `${what}: ${ours.toFixed(1)} ms against ${theirs.toFixed(1)}; ratio ${ratio.toFixed(2)} ± ${margin.toFixed(2)}`,
  );
}

const browser = await startBrowser();
const builds = [];
for (const files of [siteFiles(), siteFiles(pathToFileURL(`${process.argv[3]}/`))]) {
  const host = Object.assign(await startHost(), { files });
  const page = await browser.newPage();
  await open(page, host.url);
  await page.waitForFunction(() => (shown.game ?? shown.table).budget);
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true })); // so that the page keeps still
  builds.push({ host, page });
}

const records = gamesAmongNormals();

async function compareReviews(level) {
  const [firstGrades, reviews] = [0, 1].map(() => [[], []]);
  for (const record of records) {
    for (const [place, { page }] of builds.entries()) {
      const [first, whole] = await page.evaluate(review, record);
      firstGrades[place].push(first);
      reviews[place].push(whole);
    }
  }
  report(`${level}: a review's first grade`, firstGrades);
  report(`${level}: a whole review`, reviews);
}

async function compareHints(level) {
  const waits = [[], []];
  for (const record of records) {
    const positions = python(["-c", CHOICES, record]).trim().split("\n");
    for (const [place, { page }] of builds.entries()) {
      const times = [];
      for (const position of positions) times.push(await page.evaluate(hint, position));
      waits[place].push(mean(times));
    }
  }
  report(`${level}: the first hint`, waits);
}

async function compareMoves(level) {
  const moves = [[], []];
  for (let round = 0; round < ROUNDS; round++)
    for (const [place, { page }] of builds.entries())
      moves[place].push(mean(await page.evaluate(playOn, [1 + round * GAMES, GAMES])));
  report(`${level}: a move, with Hard in the player's seat`, moves);
}

for (const level of process.argv[4] ? [process.argv[4]] : ["easy", "normal", "hard"]) {
  for (const { page } of builds) await page.evaluate((value) => send({ type: "set", name: "level", value }), level);
  await { reviews: compareReviews, hints: compareHints, moves: compareMoves }[process.argv[2]](level);
}
await browser.close();
for (const { host } of builds) host.close();
