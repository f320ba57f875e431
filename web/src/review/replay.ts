import { useShell } from "../shell/context";

/** Goes back to the table, to play the reviewed game again from a step. */
export function useReplay(): (step: number) => void {
  const { send, show } = useShell();
  return (step) => {
    show(null);
    send({ type: "replay", step });
  };
}
