import type { SeatNumber } from "../protocol";

const INK = "#2b2523";
const CREAM = "#fffaf0";

const FACES = [
  // A cat, for the human
  <g key="cat">
    <circle cx="24" cy="24" r="24" fill="#f3d58a" />
    <path d="M9 25 10 8l10 7h8l10-7 1 17c1 10-6 15-15 15S8 35 9 25z" fill="#7d8794" />
    <path d="m12.5 12.5 5 3.5-5.3 3.5zm23 0-5 3.5 5.3 3.5z" fill="#f2b8b0" />
    <ellipse cx="24" cy="33" rx="8" ry="6" fill={CREAM} />
    <path
      d="M15 26q2.5-3 5 0m8 0q2.5-3 5 0M20.5 34q2 2 3.5-.5 1.5 2.5 3.5.5"
      fill="none"
      stroke={INK}
      stroke-width="1.6"
      stroke-linecap="round"
    />
    <path d="M22 30h4l-2 2.5z" fill="#d9776c" />
  </g>,
  <g key="fox">
    <circle cx="24" cy="24" r="24" fill="#bcdcea" />
    <path d="M7 27 10 7l10 9h8l10-9 3 20-17 14z" fill="#e57a34" />
    <path d="m11.7 12 4.8 4.5-5.7 3zm24.6 0-4.8 4.5 5.7 3z" fill={INK} />
    <path d="M7 27q11-2 17 10 6-12 17-10-5 11-17 14.5Q12 38 7 27z" fill={CREAM} />
    <path d="M17 23.5a1.9 1.9 0 1 0 .01 0m14 0a1.9 1.9 0 1 0 .01 0M24 35a2.7 2.2 0 1 0 .01 0" fill={INK} />
  </g>,
  <g key="panda">
    <circle cx="24" cy="24" r="24" fill="#a9d3a2" />
    <path d="M13 8a5.5 5.5 0 1 0 .01 0M35 8a5.5 5.5 0 1 0 .01 0" fill={INK} />
    <ellipse cx="24" cy="26" rx="16" ry="14.5" fill={CREAM} />
    <path d="M13 29c-2-5 5-11 8-6s-5 11-8 6zm22 0c2-5-5-11-8-6s5 11 8 6zM24 30a2.8 1.9 0 1 0 .01 0" fill={INK} />
    <path d="M18 23.5a1.3 1.3 0 1 0 .01 0m12 0a1.3 1.3 0 1 0 .01 0" fill={CREAM} />
    <path d="M21 35.5q3 2 6 0" fill="none" stroke={INK} stroke-width="1.4" stroke-linecap="round" />
  </g>,
  <g key="owl">
    <circle cx="24" cy="24" r="24" fill="#d5c6ea" />
    <path d="m9 9 8 4q7-2 14 0l8-4v18c0 9-6 14-15 14S9 36 9 27z" fill="#8a6244" />
    <path d="M17.5 17a7 7 0 1 0 .01 0m13 0a7 7 0 1 0 .01 0" fill={CREAM} />
    <path d="M18 21a3 3 0 1 0 .01 0m12 0a3 3 0 1 0 .01 0" fill={INK} />
    <path d="m24 27 3 3-3 5-3-5z" fill="#f0b13c" />
  </g>,
];

export function Avatar({ seat }: { seat: SeatNumber }) {
  return (
    <svg class="avatar" viewBox="0 0 48 48" aria-hidden="true">
      {FACES[seat]}
    </svg>
  );
}
