import { useEffect } from "preact/hooks";
import { Calls } from "../company/later";
import { Soon } from "../dialogs/Later";
import type { Card, Download, Seated, SeatNumber, TableShown } from "../protocol";
import { isFalling, useShell } from "../shell/context";
import { allowAudio } from "../sound/audio";
import { sound } from "../sound/sounds";
import { Beside, OpenHand } from "./Beside";
import { Actions, Tools } from "./Controls";
import { Counter } from "./Counter";
import { Hand } from "./Hand";
import { Happenings } from "./Happenings";
import { Header } from "./Header";
import { type Action, useKeys } from "./keys";
import { Middle } from "./Middle";
import { Player } from "./Player";
import { keepFocusOff, onFelt } from "./pointer";
import { Recent } from "./Recent";
import { type Note, passesByItself, Status } from "./Status";

interface TableProps {
  table: TableShown;
  screen: Seated | null;
  toggled: Card[];
  download: Download;
  paused: boolean;
  note: Note;
}

export function TableView({ table, screen, toggled, download, paused, note }: TableProps) {
  const shell = useShell();
  const { t, send, settings } = shell;
  const [played, teaching] = screen?.mode === "play" ? [screen] : [undefined, screen?.teaching];
  const result = teaching ? null : table.result; // an exercise ends as it stands, and its teacher has the last word
  const scene = { ...table, score: played?.game.score, company: played?.game.company };
  const summary = played?.game.summary;
  const falling = isFalling(shell);
  const selected = new Set(table.selected);
  for (const card of toggled) if (table.completion.includes(card) || !selected.delete(card)) selected.add(card);

  const act = (type: Action) =>
    send(type === "clear" ? { type } : { type, about: type === "new" ? table.game : table.position });
  const pick = (card: Card, type: "tap" | "toggle" = "toggle") => {
    send({ type, card });
    if (settings.sound) sound("tap");
  };
  useKeys(!paused, settings.letter_keys, act, pick);
  useEffect(() => (settings.sound ? allowAudio() : undefined), [settings.sound]);

  const marks = (seat: SeatNumber) => ({
    "data-seat": seat,
    "data-side": table.seats[seat].side ?? "unknown",
    "aria-label": t.names[seat],
  });
  const shaken = table.log[table.log.length - 1]?.event === "big_bomb";
  const looks = [
    result && "over",
    scene.score && "in-match",
    table.open_hands && "open",
    table.rules.tens_rank_high && "high-tens",
    shaken && `shaken-${table.log.length % 2}`,
  ];
  const touchFelt = () => (selected.size ? act("clear") : passesByItself(table) && act("pass"));
  return (
    <div
      class={["table", ...looks.filter(Boolean)].join(" ")}
      onMouseDownCapture={keepFocusOff}
      onPointerDown={(event) => onFelt(event) && touchFelt()}
    >
      <Header screen={screen} />
      {([1, 2, 3] as const).map((seat) => (
        <section key={seat} class={`seat seat-${seat}${table.seats[seat].left ? "" : " gone"}`} {...marks(seat)}>
          <Player table={scene} seat={seat} />
          <Beside table={scene} seat={seat} />
        </section>
      ))}
      {table.state !== "loading" && <Middle table={table} />}
      <Happenings table={table} score={scene.score} />
      {download.state === "ready" && <Calls game={table.game} log={table.log} />}
      <Status table={table} download={download} note={note} />
      {!result && (
        <Hand
          table={table}
          falling={falling}
          selected={selected}
          suggested={teaching?.suggested?.cards}
          pick={pick}
          play={() => act("play")}
        />
      )}
      <div class="controls">
        {settings.counter && !result && !teaching && <Counter table={table} falling={falling} />}
        <Actions table={table} act={act} />
      </div>
      <section class="own-seat" {...marks(0)}>
        <Player table={scene} seat={0} />
        {result && <OpenHand cards={result.hands[0]} />}
      </section>
      {!result && <Tools table={table} act={act} taught={Boolean(teaching)} canUndo={Boolean(played?.game.can_undo)} />}
      {result && summary && (
        <Soon key={table.game}>
          {({ ResultPanel }) => (
            <ResultPanel screen={played} result={result} summary={summary} newGame={() => act("new")} />
          )}
        </Soon>
      )}
      <Recent log={table.log} />
    </div>
  );
}
