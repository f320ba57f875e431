import { useEffect } from "preact/hooks";
import type { Card, Download, SeatNumber, Table } from "../protocol";
import { useShell } from "../shell/context";
import { Actions, Tools } from "./Controls";
import { Counter } from "./Counter";
import { Hand } from "./Hand";
import { Happenings } from "./Happenings";
import { Header } from "./Header";
import { type Action, useKeys } from "./keys";
import { LastMove, Player } from "./Player";
import { keepFocusOff } from "./pointer";
import { ResultPanel } from "./ResultPanel";
import { Status } from "./Status";
import { allowSound, sound } from "./sounds";

interface TableProps {
  table: Table;
  toggled: Card[];
  download: Download;
  paused: boolean;
}

function Direction() {
  const { t } = useShell();
  return (
    <svg class="direction" viewBox="-50 -50 100 100" role="img" aria-label={t.direction}>
      {[0, 90, 180, 270].map((angle) => (
        <path key={angle} transform={`rotate(${angle})`} d="M10 39A40 40 0 0 0 38 13m-9 4 9-4 3 9" />
      ))}
    </svg>
  );
}

function Welcome() {
  const { t, set } = useShell();
  return (
    <div class="welcome" role="note">
      <p>{t.welcome}</p>
      <button type="button" class="link" onClick={() => set("welcomed", true)}>
        {t.gotIt}
      </button>
    </div>
  );
}

export function TableView({ table, toggled, download, paused }: TableProps) {
  const { t, send, set, settings } = useShell();
  const selected = new Set(table.selected);
  for (const card of toggled) if (!selected.delete(card)) selected.add(card);

  const act = (type: Action) => {
    if (settings.sound) allowSound();
    send(type === "clear" ? { type } : { type, stamp: type === "new" ? table.game : table.stamp });
  };
  const toggle = (card: Card) => {
    send({ type: "toggle", card });
    if (!settings.sound) return;
    allowSound();
    sound("tap");
  };
  useKeys(!paused, settings.letter_keys, act, toggle);

  const welcomeIsDone = !settings.welcomed && table.in_progress;
  useEffect(() => {
    if (welcomeIsDone) set("welcomed", true);
  }, [welcomeIsDone]);

  const marks = (seat: SeatNumber) => ({
    "data-seat": seat,
    "data-side": table.seats[seat].side ?? "unknown",
    "aria-label": t.names[seat],
  });
  return (
    <div class="table" onMouseDownCapture={keepFocusOff}>
      <Header table={table} newGame={() => act("new")} />
      <div class="arena">
        <Direction />
        {([1, 2, 3] as const).map((seat) => (
          <section key={seat} class="seat" {...marks(seat)}>
            <Player table={table} seat={seat} />
            <LastMove seat={table.seats[seat]} log={table.log} />
          </section>
        ))}
        <div class="own-move">
          {settings.welcomed || welcomeIsDone ? <LastMove seat={table.seats[0]} log={table.log} /> : <Welcome />}
        </div>
        <Happenings table={table} />
      </div>
      {settings.counter && <Counter table={table} />}
      <Status table={table} download={download} />
      <Hand game={table.game} groups={table.hand} selected={selected} toggle={toggle} />
      <Actions table={table} act={act} />
      <section class="own-seat" {...marks(0)}>
        <Player table={table} seat={0} />
      </section>
      <Tools table={table} />
      {table.result && <ResultPanel key={table.game} table={table} result={table.result} newGame={() => act("new")} />}
    </div>
  );
}
