import { useRef, useState } from "preact/hooks";
import { Avatar } from "../art/Avatar";
import { Fan } from "../art/Fan";
import { Said } from "../company/later";
import { useDialogShell } from "../dialogs/texts";
import { type Finish as Finished, type Highlight, type MatchShown, SEATS, type Seated } from "../protocol";
import { usePastReview } from "../review/past";
import { Confetti } from "../table/Effects";
import { signed } from "../texts/numbers";
import { tableName } from "../texts/rules";
import { Picture } from "./Picture";
import { Rank, RankSum } from "./Rank";

function BestMoment({ highlight }: { highlight: Highlight }) {
  const { t } = useDialogShell();
  const { review, fault } = usePastReview(highlight.id, highlight.step);
  return (
    <section class="moment" aria-label={t.match.bestMoment}>
      <p>
        <small>{t.match.bestMoment}</small>
        {t.match.highlight(highlight)}{" "}
        <button type="button" class="link" onClick={review}>
          {t.reviewTitle}
        </button>
        {fault}
      </p>
      <Fan cards={highlight.move.cards} />
    </section>
  );
}

export function Finish({ match, finish, screen }: { match: MatchShown; finish: Finished; screen: Seated }) {
  const { t, send, show } = useDialogShell();
  const drawn = useRef<HTMLDivElement>(null);
  const [sharing, setSharing] = useState(false);
  const { places, points } = match;
  const onTable = screen.mode === "play" && Boolean(screen.game.score?.finished);
  const inOrder = [...SEATS].sort((one, other) => places[one] - places[other]);

  const playAgain = () => {
    show(null);
    send({ type: "new", about: screen.table.game });
  };
  return (
    <>
      <div class={`finish${match.rules.tens_rank_high ? " high-tens" : ""}`} ref={drawn}>
        <div class="podium">
          <h3>{t.match.headline(places)}</h3>
          {finish.remark && (
            <div class="last-word" style={{ "--column": inOrder.indexOf(finish.remark.seat) }}>
              <Said remark={finish.remark} fresh={onTable} by={t.says(finish.remark.seat)} />
            </div>
          )}
          <ol>
            {inOrder.map((seat) => (
              <li key={seat} class={`place-${places[seat]}${seat ? "" : " yours"}`}>
                <Avatar seat={seat} mood={finish.moods[seat]} />
                <span class="who">{t.names[seat]}</span>
                <p class="step">
                  <b>{signed(points[seat])}</b>
                  <span>{t.matchPlaces[places[seat]]}</span>
                </p>
              </li>
            ))}
          </ol>
        </div>
        <div>
          <Rank rating={finish.after} before={finish.before} />
          <RankSum match={match} finish={finish} />
          {finish.at_ceiling && <p class="note">{t.match.capped}</p>}
        </div>
        {finish.highlight && <BestMoment highlight={finish.highlight} />}
        <div class="buttons">
          <button type="button" class="button" onClick={() => setSharing(true)}>
            {t.match.share}
          </button>
          {onTable && (
            <button type="button" class="button main" onClick={playAgain}>
              {t.playAgain}
            </button>
          )}
        </div>
      </div>
      {places[0] === 1 && onTable && <Confetti />}
      {sharing && drawn.current && (
        <Picture
          from={drawn.current}
          caption={tableName(t, match, true)}
          headline={t.match.boast(places)}
          rank={t.match.rankIs(t.match.tiers[finish.after.tier])}
          moment={finish.highlight ? t.match.highlight(finish.highlight, true) : ""}
          close={() => setSharing(false)}
        />
      )}
    </>
  );
}
