import { Avatar } from "../art/Avatar";
import { Fan } from "../art/Fan";
import type { LogEntry, Seat, SeatNumber, Side, Table } from "../protocol";
import { useShell } from "../shell/context";

export function SideBadge({ side, alone = false }: { side: Side | null; alone?: boolean }) {
  const { t } = useShell();
  return (
    <span key={side} class={`badge ${side ?? "unknown"}`}>
      {side ? t.roles[alone ? "alone" : side] : t.sideUnknown}
    </span>
  );
}

function GuessBadge({ table, seat }: { table: Table; seat: SeatNumber }) {
  const { t, send } = useShell();
  const [guess, reading] = [table.guesses[seat], table.reading?.[seat]];
  const text =
    [guess && t.guessed[guess], reading && t.redChance(reading.red)].filter(Boolean).join(" ") || t.sideUnknown;
  return (
    <button
      type="button"
      class={`badge unknown guess-${guess}`}
      title={t.markGuess}
      aria-label={`${t.names[seat]}${t.comma}${text}${t.comma}${t.markGuess}`}
      onClick={() => send({ type: "guess", seat })}
    >
      {text}
    </button>
  );
}

/** A player's face, name, cards left and side. */
export function Player({ table, seat }: { table: Table; seat: SeatNumber }) {
  const { t } = useShell();
  const { left, nearly_out, side, on_turn } = table.seats[seat];
  return (
    <div class={`player${on_turn ? " on-turn" : ""}`}>
      <Avatar seat={seat} />
      <span class="name">
        {t.names[seat]}
        {on_turn && <span class="unseen">{t.comma + t.onTurn}</span>}
      </span>
      <span
        key={nearly_out && left}
        class={`count${nearly_out ? " nearly-out" : ""}`}
        role="img"
        aria-label={t.cardsLeft(left)}
      >
        {left || "✓"}
        {nearly_out && "!"}
      </span>
      {side || seat === 0 ? (
        <SideBadge side={side} alone={seat === 0 && table.alone} />
      ) : (
        <GuessBadge table={table} seat={seat} />
      )}
    </div>
  );
}

/** A seat's latest move in this trick. */
export function LastMove({ seat, log }: { seat: Seat; log: LogEntry[] }) {
  const { t } = useShell();
  const move = seat.last === null ? undefined : log[seat.last];
  return (
    <div class="last">
      {move?.play ? (
        <div key={seat.last} class={`played${seat.on_top ? " on-top" : ""}`}>
          <Fan cards={move.cards} />
        </div>
      ) : (
        (move || !seat.left) && (
          <div key={seat.last} class="said">
            {move ? t.pass : t.isOut}
          </div>
        )
      )}
    </div>
  );
}
