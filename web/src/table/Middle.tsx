import type { ComponentChild } from "preact";
import { Fan } from "../art/Fan";
import type { LogEntry } from "../protocol";
import { useShell } from "../shell/context";
import { Sentence } from "../texts/unbroken";
import { cardsOf, useFlight } from "./flight";
import { useRoom } from "./room";
import type { Scene } from "./scene";

function Direction() {
  const { t } = useShell();
  return (
    <svg class="direction" viewBox="-50 -50 100 100" role="img" aria-label={t.direction}>
      {[0, 90, 180, 270].map((angle) => (
        <path key={angle} transform={`rotate(${angle})`} d="M10 43A44 44 0 0 0 42 13m-7 4 7-4 3 8" />
      ))}
      <path d="m0-26 21 26L0 26-21 0zM0-9V9M-9 0H9" />
    </svg>
  );
}

function Played({ move, toBeat }: { move: LogEntry; toBeat: boolean }) {
  return (
    <div class={`played ${move.event} from-${move.seat}`} ref={useFlight(cardsOf(move.seat))}>
      <Fan cards={move.cards} toBeat={toBeat} />
    </div>
  );
}

/** The play to beat, and whose it is. */
export function Middle({ table, caption }: { table: Scene; caption?: ComponentChild }) {
  const { t } = useShell();
  const place = table.top ?? -1;
  const move = table.log[place];
  const taken = move && table.to_beat === null && !table.result;
  return (
    <div class={`middle${taken ? " taken" : ""}${move ? "" : " bare"}`}>
      <div class="pile" ref={useRoom()}>
        <Direction />
        {move && <Played key={`${table.game} ${place}`} move={move} toBeat={Boolean(table.to_beat)} />}
      </div>
      <div class="whose">{caption || (move && <Sentence key={place}>{t.caption(move)}</Sentence>)}</div>
    </div>
  );
}
