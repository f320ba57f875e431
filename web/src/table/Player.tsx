import { Avatar } from "../art/Avatar";
import { Emblem } from "../art/Emblem";
import { Face } from "../art/Fan";
import type { Seat, SeatNumber } from "../protocol";
import { useShell } from "../shell/context";
import { signed } from "../texts/numbers";
import { Badge } from "./Badge";
import type { Scene } from "./scene";

const NO_ROOM_FOR_LABEL = 100;

/** The backs of the cards that a computer holds. */
function Backs({ seat }: { seat: Seat }) {
  const hidden = seat.left - seat.holds.length;
  return (
    <span class="backs" style={{ "--count": hidden }}>
      {Array.from({ length: hidden }, (_, place) => (
        <i key={place} style={{ "--place": place }} />
      ))}
    </span>
  );
}

/** A player's face, name, points in the match, cards left and side; and the game's points, once it is over. */
export function Player({ table, seat: number }: { table: Scene; seat: SeatNumber }) {
  const { t } = useShell();
  const seat = table.seats[number];
  const points = table.result?.points[number];
  return (
    <div class={`player${seat.on_turn ? " on-turn" : ""}`}>
      <div class={`portrait of-${number}`}>
        {number > 0 && !table.result && !table.open_hands && <Backs seat={seat} />}
        <Avatar seat={number} mood={table.company?.moods[number]} />
        {number === 0 && table.score && <Emblem tier={table.score.tier} />}
        {seat.place > 0 && <span class={`medal place-${seat.place}`}>{t.places[seat.place]}</span>}
        {seat.caught && <span class="medal caught">{t.caught}</span>}
      </div>
      <div class={table.score ? "plate scored" : "plate"}>
        <p class="name">
          {t.names[number]}
          {seat.on_turn && <span class="unseen">{t.comma + t.onTurn}</span>}
        </p>
        <p class="tally">
          <span
            key={seat.nearly_out && seat.left}
            class={`count${seat.nearly_out ? " nearly-out" : ""}${seat.left && !table.result ? "" : " unseen"}`}
            role="img"
            aria-label={t.cardsLeft(seat.left)}
            data-left
          >
            {seat.left}
          </span>
          {points !== undefined && (
            <b class={`points ${points && table.score?.counts === false ? "void" : points > 0 ? "gained" : ""}`}>
              {points ? signed(points) : "±0"}
            </b>
          )}
        </p>
        {table.score && (
          <p class="score" title={t.matchPoints}>
            {Math.abs(table.score.points[number]) < NO_ROOM_FOR_LABEL && t.inMatch}{" "}
            <b data-match-points>{signed(table.score.points[number])}</b>
          </p>
        )}
      </div>
      <div class="side">
        {number > 0 && seat.holds.length > 0 && !table.result && (
          <span class="holds" role="img" aria-label={[t.stillHolds, ...seat.holds.map(t.card)].join(t.comma)}>
            {seat.holds.map((card) => (
              <Face key={card} card={card} />
            ))}
          </span>
        )}
        <Badge table={table} seat={number} />
      </div>
    </div>
  );
}
