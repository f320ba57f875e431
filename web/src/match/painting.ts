// Paints a finish on a canvas. Its faces, cards and emblem are copied from the page, so that they are drawn once.

export interface Words {
  title: string;
  caption: string;
  headline: string;
  rank: string;
  moment: string;
  me: string;
  invitation: string;
}

const [WIDTH, HEIGHT] = [900, 1200];
const [GOLD, CREAM] = ["#f6cf72", "#fbf8ec"];
const STYLES = ["fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin", "display"];

/** An image cannot reach the page's styles, so they are written into it. */
async function imageOf(drawing: Element): Promise<HTMLImageElement> {
  const copy = drawing.cloneNode(true) as Element;
  const copies = copy.querySelectorAll("*");
  drawing.querySelectorAll("*").forEach((part, place) => {
    for (const name of STYLES) copies[place]?.setAttribute(name, getComputedStyle(part).getPropertyValue(name));
  });
  const { width, height } = (drawing as SVGSVGElement).viewBox.baseVal;
  copy.setAttribute("width", String(4 * width));
  copy.setAttribute("height", String(4 * height));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

export async function paint(finish: HTMLElement, words: Words): Promise<HTMLCanvasElement> {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const images = (selector: string) => Promise.all([...finish.querySelectorAll(selector)].map(imageOf));
  const write = (text: string, x: number, y: number, size: number, colour = CREAM, weight = 700) => {
    const font = `${weight} ${size}px ${getComputedStyle(finish).fontFamily}`;
    Object.assign(pen, { font, fillStyle: colour, textAlign: "center" }).fillText(text, x, y, WIDTH - 100);
  };

  const felt = pen.createRadialGradient(450, 480, 50, 450, 480, 850);
  felt.addColorStop(0, "#23815f");
  felt.addColorStop(1, "#0a4431");
  Object.assign(pen, { fillStyle: felt, strokeStyle: GOLD, lineWidth: 3 }).fillRect(0, 0, WIDTH, HEIGHT);
  pen.strokeRect(24, 24, WIDTH - 48, HEIGHT - 48);
  write(`${words.title} · ${words.caption}`, 450, 100, 34, CREAM, 500);
  write(words.headline, 450, 190, 64, GOLD);

  const faces = await images(".avatar");
  finish.querySelectorAll("li").forEach((seat, column) => {
    const text = (selector: string) => seat.querySelector(selector)?.textContent ?? "";
    const place = Number(seat.className.match(/\d/));
    const [x, top] = [165 + 190 * column, 410 + 38 * place];
    const ink = place === 1 ? "#35230a" : CREAM;
    pen.drawImage(faces[column] as HTMLImageElement, x - 65, top - 190, 130, 130);
    const own = seat.classList.contains("yours");
    write(own ? words.me : text(".who"), x, top - 18, 32, own ? GOLD : CREAM);
    Object.assign(pen, { fillStyle: place === 1 ? GOLD : "#03140e66" }).fillRect(x - 88, top, 176, 690 - top);
    write(text(".step b"), x, top + 62, 56, ink);
    write(text(".step span"), x, top + 106, 30, ink, 500);
  });

  const cards = await images(".moment .card");
  const step = Math.min(62, 560 / cards.length);
  for (const [place, card] of cards.entries())
    pen.drawImage(card, 387 + step * (place - (cards.length - 1) / 2), 740, 126, 180);
  write(words.moment, 450, 975, 34, CREAM, 500);

  write(words.rank, 490, 1078, 40, GOLD);
  const [emblem] = await images(".emblem");
  pen.drawImage(emblem as HTMLImageElement, 400 - pen.measureText(words.rank).width / 2, 1024, 76, 76);
  write(
    words.invitation + location.host + location.pathname.replace(/\/(index.html)?$/, ""),
    450,
    1150,
    26,
    "#d5e8dc",
    400,
  );
  return canvas;
}
