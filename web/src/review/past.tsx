import { useState } from "preact/hooks";
import { useDialogShell } from "../dialogs/texts";

/** A way to open the review of a game in the history, and what to show if that game could not be read. */
export function usePastReview(id: string, step?: number) {
  const { t, send, connection } = useDialogShell();
  const [unread, setUnread] = useState(false);
  const review = async () => {
    const answer = await connection.query("past_game", [id]);
    setUnread("fault" in answer);
    if ("value" in answer) send({ type: "review", game: answer.value, step });
  };
  const fault = unread && (
    <small class="fault" role="alert">
      {t.statistics.unreadGame}
    </small>
  );
  return { review, fault };
}
