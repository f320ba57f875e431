// What is wrong with how the table lies. It runs in the page, and may use nothing from outside itself.

export function layoutFaults({ mayScroll = false, page = window } = {}) {
  const { document } = page;
  const faults = [];
  const screen = document.querySelector("dialog.review") ?? document.getElementById("table");
  const name = (element) => `${element.classList} ${element.ariaLabel ?? element.textContent}`.slice(0, 50);
  const all = (selector) =>
    [...screen.querySelectorAll(selector)].filter((element) => {
      const { width, height } = element.getBoundingClientRect();
      return width > 1 && height > 1 && page.getComputedStyle(element).visibility !== "hidden";
    });
  if (screen.scrollWidth > screen.clientWidth) faults.push("it is too wide");
  if (screen.scrollHeight > screen.clientHeight && !mayScroll) faults.push(`it is ${screen.scrollHeight} px high`);

  const parts =
    all(`.terms, .icon-button, .avatar, .player .name, .count, .points, [data-match-points], .holds, .badge, .fan, .said:not(.remark), .whose p, .toast,
    .counter, .status > p, .answer p, .status > .link, .actions button, [data-card], .result, .recent, .accuracy, .commentary, .plot, .scrubber .button, .trial h2`);
  // In the review, open hands show only their tops.
  const boxes = parts.map((part) => (part.closest(".tops") ?? part).getBoundingClientRect());
  const whole = screen.querySelector(".table, .reviewing").getBoundingClientRect();
  const within = (box, outer) =>
    box.left > outer.left - 1 &&
    box.right < outer.right + 1 &&
    box.top > outer.top - 1 &&
    box.bottom < outer.bottom + 1;
  for (const [place, box] of boxes.entries()) {
    if (!within(box, whole)) faults.push(`${name(parts[place])} is clipped`);
    for (const [earlier, other] of boxes.slice(0, place).entries()) {
      const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
      const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
      const inHand = parts[place].dataset.card && parts[earlier].dataset.card;
      const halves = parts[earlier].matches(".halved .fan") && parts[earlier].nextSibling === parts[place];
      if (across > 1 && down > 1 && !inHand && !halves)
        faults.push(`${name(parts[place])} overlaps ${name(parts[earlier])}`);
    }
  }

  for (const element of all(
    "button:not([data-card]), .badge, .said:not(.remark), .toast, .counter, .result, .result p",
  ))
    if (element.scrollWidth > element.clientWidth + 2 || element.scrollHeight > element.clientHeight + 4)
      faults.push(`text spills out of ${name(element)}`);

  for (const element of mayScroll ? [] : all(".account"))
    if (element.scrollHeight > element.clientHeight + 1) faults.push("the result's words need scrolling");

  for (const element of all("button")) {
    element.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = element.getBoundingClientRect();
    const hit = (x, y) => element.contains(document.elementFromPoint(left + width / 2 + x, top + height / 2 + y));
    if (!(hit(-11, 0) && hit(11, 0) && hit(0, -11) && hit(0, 11) && Math.min(width, height) > 23.9))
      faults.push(`${name(element)} lacks 24 px of its own`);
  }
  return faults;
}
