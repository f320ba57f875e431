import type { Mood, SeatNumber } from "../protocol";

const INK = "#2b2523";
const CREAM = "#fffaf0";

/** Each has the place and the size of its left eye, and its eyes' colour. The cat is the human. */
const FACES = [
  {
    eye: [17.5, 25, 1.7, INK],
    head: (
      <g>
        <circle cx="24" cy="24" r="24" fill="#f3d58a" />
        <path d="M9 25 10 8l10 7h8l10-7 1 17c1 10-6 15-15 15S8 35 9 25z" fill="#98a2ae" />
        <path d="m12.5 12.5 5 3.5-5.3 3.5zm23 0-5 3.5 5.3 3.5z" fill="#f2b8b0" />
        <ellipse cx="24" cy="33" rx="8" ry="6" fill={CREAM} />
        <path d="M20.5 34q2 2 3.5-.5 1.5 2.5 3.5.5" fill="none" stroke={INK} stroke-width="1.4" />
        <path d="M22 30h4l-2 2.5z" fill="#d9776c" />
      </g>
    ),
  },
  {
    eye: [17, 24.6, 1.9, INK],
    head: (
      <g>
        <circle cx="24" cy="24" r="24" fill="#bcdcea" />
        <path d="M7 27 10 7l10 9h8l10-9 3 20-17 14z" fill="#e57a34" />
        <path d="M7 27q11-2 17 10 6-12 17-10-5 11-17 14.5Q12 38 7 27z" fill={CREAM} />
        <path d="m11.7 12 4.8 4.5-5.7 3zm24.6 0-4.8 4.5 5.7 3zM24 35a2.7 2.2 0 1 0 .01 0" fill={INK} />
      </g>
    ),
  },
  {
    eye: [17.5, 25, 1.3, CREAM],
    head: (
      <g>
        <circle cx="24" cy="24" r="24" fill="#a9d3a2" />
        <path d="M13 8a5.5 5.5 0 1 0 .01 0M35 8a5.5 5.5 0 1 0 .01 0" fill={INK} />
        <ellipse cx="24" cy="26" rx="16" ry="14.5" fill={CREAM} />
        <path
          d="M12 29c-2-6 6-12 10-7s-6 13-10 7zm24 0c2-6-6-12-10-7s6 13 10 7zM24 30a2.8 1.9 0 1 0 .01 0"
          fill={INK}
        />
      </g>
    ),
  },
  {
    eye: [18, 24, 3, INK],
    head: (
      <g>
        <circle cx="24" cy="24" r="24" fill="#d5c6ea" />
        <path d="m9 9 8 4q7-2 14 0l8-4v18c0 9-6 14-15 14S9 36 9 27z" fill="#8a6244" />
        <path d="M17.5 17a7 7 0 1 0 .01 0m13 0a7 7 0 1 0 .01 0" fill={CREAM} />
        <path d="m24 27 3 3-3 5-3-5z" fill="#f0b13c" />
      </g>
    ),
  },
] as const;

/** A left eye's lid, where the eye is not round; Panda's mouth; and a mark beside the face, with its colour. */
const LOOKS: Record<Mood | "calm", [lid: string, mouth: string, mark?: string, colour?: string]> = {
  calm: ["", "M21 35.5q3 2 6 0"],
  glad: ["m-3 1q3-5 6 0", "M20 35q4 5 8 0z", "M38 3l2 5 5 2-5 2-2 5-2-5-5-2 5-2z", "#ffd84d"],
  curious: ["", "M22 36.5h4", "M36 3h5l-1 10h-3zM38.5 15a2 2 0 1 0 .01 0", "#ffd84d"],
  shocked: ["m-2.5-2.5 5 2.5-5 2.5", "M24 35a2 2 0 1 0 .01 0", "M39 8q8 12 0 12t0-12", "#6cc4ff"],
  glum: ["m-3 1.5 6-2.5", "M21 37q3-2 6 0"],
  crying: ["m-3 1.5 6-2.5", "M21 37.5q3-4 6 0z", "M14 28q6 10 0 10t0-10M34 28q6 10 0 10t0-10", "#6cc4ff"],
  crowned: ["m-3 1q3-5 6 0", "M20 35q4 5 8 0z", "m16 14-2-11 6 4 4-6 4 6 6-4-2 11z", "#ffd84d"],
};

export function Avatar({ seat, mood }: { seat: SeatNumber; mood?: Mood | null }) {
  const { head, eye } = FACES[seat];
  const [x, y, size, ink] = eye;
  const [lid, mouth, mark, colour] = LOOKS[mood ?? "calm"];
  return (
    <svg class="avatar" viewBox="0 0 48 48" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
      <g key={mood} class={mood ?? undefined}>
        {head}
        {[`translate(${x} ${y})`, `translate(${48 - x} ${y})scale(-1 1)`].map((place) =>
          lid ? (
            <path key={place} transform={place} d={lid} fill="none" stroke={ink} stroke-width="1.9" />
          ) : (
            <circle key={place} transform={place} r={mood ? size + 1.2 : size} fill={ink} />
          ),
        )}
        {seat === 2 && <path d={mouth} fill="none" stroke={INK} stroke-width="1.4" />}
        {mark && <path d={mark} fill={colour} stroke={INK} stroke-width=".8" />}
      </g>
    </svg>
  );
}
