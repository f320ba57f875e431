import { Dialog } from "../dialogs/Dialog";
import type { Download, ReviewShown } from "../protocol";
import { useShell } from "../shell/context";
import "../styles/review.css";
import { Findings } from "./Findings";
import { Stepper } from "./Stepper";

export function ReviewDialog({ review, download }: { review: ReviewShown; download: Download }) {
  const { t, send } = useShell();
  return (
    <Dialog title={t.review.title} kind="review tall" close={() => send({ type: "close_review" })}>
      <Findings review={review} download={download} />
      <Stepper review={review} />
    </Dialog>
  );
}
