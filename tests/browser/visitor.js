// Runs inside a browser that Playwright cannot drive: a whole game at Hard in a frame, a reload and a review.

const frame = document.body.appendChild(
  Object.assign(document.createElement("iframe"), { src: "./?lang=en", width: 900, height: 640 }),
);
const find = (selector) => frame.contentDocument?.querySelector(selector);
const named = (text) =>
  [...frame.contentDocument.querySelectorAll("button, label")].find((element) => element.textContent === text);
const cards = () =>
  [...frame.contentDocument.querySelectorAll("[data-card]")].map((card) => card.dataset.card).join("");

async function until(found) {
  for (let tries = 0; tries < 2400; tries++) {
    const element = typeof found === "string" ? find(found) : found();
    if (element) return element;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`never saw ${found} in: ${find("main")?.textContent}`);
}

async function move() {
  if ((await until("[data-state=your-turn], [data-state=over]")).dataset.state === "over") return false;
  const said = find("[role=log]").textContent;
  find("[data-action=hint]").click();
  (await until(".actions .main")).click();
  return until(() => find("[role=log]").textContent !== said);
}

async function visit() {
  (await until(".level")).click();
  for (const text of ["Quick", "Hard", "Deal it now"]) (await until(() => named(text))).click();
  await until(() => find(".level").textContent === "Hard");
  await move();
  const before = cards();
  find("body").remove();
  frame.contentWindow.location.reload();
  await until(() => find("[data-card]") && cards() === before);
  while (await move());
  named("Review").click();
  await until(".findings[aria-busy=false]");
  return "passed";
}

const outcome = await visit().catch(String);
fetch(`outcome?${encodeURIComponent(`${outcome}: ${navigator.userAgent}`)}`);
