import { Fan } from "../art/Fan";
import type { Card, LogEntry, SeatNumber, Table } from "../protocol";
import { useShell } from "../shell/context";
import { MIDDLE, useFlight } from "./flight";

const LONGEST_ROW = 7;

function Rows({ cards }: { cards: Card[] }) {
  const split = cards.length > LONGEST_ROW ? Math.ceil(cards.length / 2) : 0;
  return [cards.slice(0, split), cards.slice(split)].map(
    (row, place) => row.length > 0 && <Fan key={place} cards={row} />,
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
export function Beside({ table, seat }: { table: Table; seat: SeatNumber }) {
  const { t } = useShell();
  const { log, result } = table;
  const { last, on_turn } = table.seats[seat];
  if (result) {
    return (
      <div class="beside leftover">
        <Rows cards={result.hands[seat]} />
      </div>
    );
  }
  const move = last === null ? undefined : log[last];
  const remark = log.at(-1)?.remark;
  const stale = table.top !== null && !table.to_beat;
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
