import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../dialogs/Dialog";
import type { Download, ReviewShown } from "../protocol";
import { useShell } from "../shell/context";
import { reloadIfOutdated } from "../shell/updates";

/** The review's code is downloaded when it is first wanted. */
export function LazyReview(props: { review: ReviewShown; download: Download }) {
  const { t, send } = useShell();
  const [code, setCode] = useState<typeof import("./ReviewDialog") | "failed">();
  useEffect(() => {
    import("./ReviewDialog").then(setCode, () => {
      setCode("failed");
      reloadIfOutdated();
    });
  }, []);
  if (typeof code === "object") return <code.ReviewDialog {...props} />;
  return (
    <Dialog title={t.review.title} close={() => send({ type: "close_review" })}>
      {code ? (
        <>
          <p class="fault">{t.review.notLoaded}</p>
          <button type="button" class="button" onClick={() => location.reload()}>
            {t.reload}
          </button>
        </>
      ) : (
        <progress aria-label={t.review.working} />
      )}
    </Dialog>
  );
}
