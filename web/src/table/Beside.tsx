import type { ComponentChild } from "preact";
import { Fan } from "../art/Fan";
import type { Card, LogEntry, SeatNumber } from "../protocol";
import { useShell } from "../shell/context";
import { MIDDLE, useFlight } from "./flight";
import type { Scene } from "./scene";

const LONGEST_ROW = 7;

/** A hand, face up. */
export function Leftover({ cards, children }: { cards: Card[]; children?: ComponentChild }) {
  const split = cards.length > LONGEST_ROW ? Math.ceil(cards.length / 2) : 0;
  const rows = [cards.slice(0, split), cards.slice(split)];
  return (
    <div class="beside leftover">
      {rows.map((row, place) => row.length > 0 && <Fan key={place} cards={row} />)}
      {children}
    </div>
  );
}

function Beaten({ move }: { move: LogEntry }) {
  return (
    <div class="beaten" ref={useFlight(MIDDLE)}>
      <Fan cards={move.cards} />
    </div>
  );
}

/** What lies beside a player: their call, their pass or their beaten play; and at the end, what is left of their hand. */
export function Beside({ table, seat }: { table: Scene; seat: SeatNumber }) {
  const { t } = useShell();
  const { log, result } = table;
  const { last, on_turn } = table.seats[seat];
  if (result) return <Leftover cards={result.hands[seat]} />;
  const open = seat > 0 && table.open_hands?.[seat];
  const move = last === null ? undefined : log[last];
  if (open)
    return (
      <Leftover cards={open}>{move && !move.play && !on_turn && <p class="said passed">{t.call(move)}</p>}</Leftover>
    );
  const remark = log.at(-1)?.remark;
  const stale = table.top !== null && table.to_beat === null;
  return (
    <div class={`beside${stale ? " taken" : ""}`}>
      {move?.play && last !== table.top ? (
        <Beaten key={last} move={move} />
      ) : (
        move &&
        (seat ? !on_turn || move.play : !on_turn && !move.cards.length) && (
          <p key={last} class={`said${move.nearly_out ? " alarm" : move.cards.length ? "" : " passed"}`}>
            {move.nearly_out || move.place ? t.lastCall(move.left) : t.call(move)}
          </p>
        )
      )}
      {remark?.seat === seat && (
        <p key={`remark ${log.length}`} class="said remark" aria-hidden="true">
          {t.remark(remark)}
        </p>
      )}
    </div>
  );
}
