import type { Tier } from "../protocol";

const COLOURS: Record<Tier, [light: string, dark: string]> = {
  newcomer: ["#cfe3cf", "#6f9477"],
  bronze: ["#e8b083", "#9a5a2b"],
  silver: ["#f4f6f8", "#8c98a4"],
  gold: ["#ffe49b", "#c98d12"],
  jade: ["#8fe3bb", "#13875a"],
  diamond: ["#c9edff", "#3b8fd4"],
  master: ["#dcc2ff", "#7440c4"],
  champion: ["#ffb199", "#b8202e"],
};

export function Emblem({ tier }: { tier: Tier }) {
  const [light, dark] = COLOURS[tier];
  return (
    <svg class="emblem" viewBox="0 0 48 48" aria-hidden="true">
      <path d="m24 2 19 7v14q0 16-19 23Q5 39 5 23V9z" fill={dark} />
      <path d="m24 6 15 5.5V23q0 13-15 19Q9 36 9 23V11.5z" fill={light} />
      <path d="m24 12 9 11-9 11-9-11z" fill={dark} />
      <path d="M24 19v8M20 23h8" stroke={light} stroke-width="2" stroke-linecap="round" />
    </svg>
  );
}
