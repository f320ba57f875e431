import { useEffect } from "preact/hooks";
import { isQuestion } from "../protocol";
import type { Known } from "../shell/connection";
import { type DialogName, useShell } from "../shell/context";
import type { Offline } from "../shell/updates";
import { fetchCode, Later, named } from "./Later";

const review = () => import("../review/ReviewDialog");

export interface DialogsProps {
  dialog: DialogName | null;
  known: Known;
  offline?: Offline["state"];
}

export function Dialogs(props: DialogsProps) {
  const { send, show } = useShell();
  const { screen, download } = props.known;
  const reviewed = screen?.mode === "review" && screen.review;
  const asked = screen?.prompt?.kind;
  const started = Boolean(screen);
  useEffect(() => void (started && fetchCode(named)), [started]);
  const offersReview = props.dialog === "statistics" || (screen?.mode === "play" && Boolean(screen.table.result));
  useEffect(() => void (offersReview && fetchCode(review)), [offersReview]);
  return (
    <>
      {props.dialog && (
        <Later load={named} close={() => show(null)}>
          {({ Named }) => <Named {...props} />}
        </Later>
      )}
      {reviewed && (
        <Later load={review} close={() => send({ type: "close_review" })}>
          {({ ReviewDialog }) => <ReviewDialog review={reviewed} download={download} />}
        </Later>
      )}
      {screen && isQuestion(asked) && (
        <Later load={named} close={() => send({ type: "reply", to: asked, agreed: false })}>
          {({ Question }) => <Question kind={asked} screen={screen} />}
        </Later>
      )}
    </>
  );
}
