import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useShell } from "../shell/context";
import { rescue } from "../shell/outdated";
import { Dialog } from "./Dialog";

const arrived = new Map<unknown, unknown>();

export async function fetchCode<Code>(load: () => Promise<Code>): Promise<Code | "failed"> {
  try {
    const code = await load();
    if (!Object.keys(code ?? {}).length) throw new Error("the file was cut short of its exports");
    arrived.set(load, code);
    return code;
  } catch {
    rescue();
    return "failed";
  }
}

interface LaterProps<Code> {
  load(): Promise<Code>;
  close(): void;
  children(code: Code): ComponentChild;
}

/** Code that is no part of the first load. */
export function useCode<Code>(load: () => Promise<Code>): Code | "failed" | undefined {
  const [code, setCode] = useState(arrived.get(load) as Code | "failed" | undefined);
  useEffect(() => void fetchCode(load).then(setCode), []);
  return code;
}

export const named = () => import("./Named");

/** A part of the table whose code comes with the dialogs', just after the hand. */
export function Soon({ children }: Pick<LaterProps<Awaited<ReturnType<typeof named>>>, "children">) {
  const { t } = useShell();
  const code = useCode(named);
  return code === "failed" ? <p class="toast">{t.notLoaded}</p> : code && children(code);
}

/** A dialog whose code is fetched when it opens. */
export function Later<Code>({ load, close, children }: LaterProps<Code>) {
  const { t } = useShell();
  const code = useCode(load);
  if (code && code !== "failed") return children(code);
  return (
    <Dialog title={t.loading} close={close}>
      {code ? (
        <>
          <p class="fault">{t.notLoaded}</p>
          <button type="button" class="button" onClick={() => location.reload()}>
            {t.reload}
          </button>
        </>
      ) : (
        <progress aria-label={t.loading} />
      )}
    </Dialog>
  );
}
