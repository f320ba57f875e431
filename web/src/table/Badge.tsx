// What is known, or guessed, of a seat's side.

import type { Role, Seat, SeatNumber } from "../protocol";
import { useShell } from "../shell/context";
import type { Scene } from "./scene";

export function SideBadge({ side }: { side: Role | null }) {
  const { t } = useShell();
  return <span class={`badge ${side ?? "unknown"}`}>{side ? t.roles[side] : t.sideUnknown}</span>;
}

function Known({ seat }: { seat: Seat }) {
  const { t } = useShell();
  const deduced = seat.challenged ? t.challenger : t.mustBeBlack;
  const side = seat.alone ? t.roles.alone : seat.side ? t.sides[seat.side] : deduced;
  return (
    <span key={seat.side} class={`badge ${seat.side ?? "deduced"}`}>
      <span>{side}</span> {seat.relation && <b>{t.relations[seat.relation]}</b>}
    </span>
  );
}

function Guess({ table, seat }: { table: Scene; seat: SeatNumber }) {
  const { t, send } = useShell();
  const [guess, reading] = [table.guesses?.[seat], table.reading?.[seat]];
  const text =
    [guess && t.guessed[guess], reading && t.redChance(reading.red)].filter(Boolean).join(" ") || t.sideUnknown;
  return (
    <button
      type="button"
      class={`badge guess guess-${guess}`}
      title={t.markGuess}
      aria-label={`${t.names[seat]}${t.comma}${text}${t.comma}${t.markGuess}`}
      onClick={() => send({ type: "guess", seat })}
    >
      {text}
    </button>
  );
}

export function Badge({ table, seat }: { table: Scene; seat: SeatNumber }) {
  if (seat === 0) return table.role && <SideBadge side={table.role} />;
  if (table.seats[seat].relation) return <Known seat={table.seats[seat]} />;
  return table.guesses ? <Guess table={table} seat={seat} /> : <SideBadge side={null} />;
}
