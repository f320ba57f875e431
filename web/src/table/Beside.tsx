import { useState } from "preact/hooks";
import { Fan } from "../art/Fan";
import { Said } from "../company/later";
import type { Card, LogEntry, SeatNumber } from "../protocol";
import { isFalling, useShell } from "../shell/context";
import { MIDDLE, useFlight } from "./flight";
import { fitsBetterHalved } from "./layout";
import { useRoom } from "./room";
import type { Scene } from "./scene";

/** A hand, face up: in one row or in two, whichever makes its cards larger; or as one row of the cards' `tops`. */
export function OpenHand({ cards, tops }: { cards: Card[]; tops?: boolean }) {
  const [room, setRoom] = useState({ width: 1, height: 0 });
  const split = !tops && fitsBetterHalved(cards.length, room) ? Math.ceil(cards.length / 2) : 0;
  const ordered = isFalling(useShell()) ? [...cards].reverse() : cards;
  const rows = [ordered.slice(0, split), ordered.slice(split)];
  return (
    <div class={`beside open-hand${split ? " halved" : tops ? " tops" : ""}`} ref={useRoom(setRoom)}>
      {rows.map((row, place) => row.length > 0 && <Fan key={place} cards={row} />)}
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

/** What lies beside a computer player: its call, its pass or its beaten play; or its hand, once that may be seen. */
export function Beside({ table, seat }: { table: Scene; seat: SeatNumber }) {
  const open = table.result?.hands[seat] ?? table.open_hands?.[seat];
  return open ? <OpenHand cards={open} /> : <LastMove table={table} seat={seat} />;
}

function LastMove({ table, seat }: { table: Scene; seat: SeatNumber }) {
  const { t } = useShell();
  const { log } = table;
  const { last, on_turn } = table.seats[seat];
  const move = last === null ? undefined : log[last];
  const remark = table.company?.remark;
  const warns = move && (move.nearly_out || move.place > 0);
  return (
    <div class={table.top !== null && table.to_beat === null ? "beside taken" : "beside"} ref={useRoom()}>
      {move?.play && last !== table.top ? (
        <Beaten key={last} move={move} />
      ) : (
        move &&
        (warns || !(move.play || move.silent || on_turn)) && (
          <p key={last} class={`said${move.nearly_out ? " alarm" : move.event === "pass" ? " passed" : ""}`}>
            {warns ? t.lastCall(move.left, seat) : t.call(move.said ?? "pass", move.wording)}
          </p>
        )
      )}
      {remark?.seat === seat && (
        <Said key={`remark ${remark.at}`} remark={remark} fresh={remark.at === log.length - 1} />
      )}
    </div>
  );
}
