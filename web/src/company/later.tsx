import type { ComponentProps } from "preact";
import { useCode } from "../dialogs/Later";
import type * as company from "./company";

const load = () => import("./company");

export function Calls(props: ComponentProps<typeof company.Calls>) {
  const code = useCode(load);
  return code && code !== "failed" ? <code.Calls {...props} /> : null;
}

export function Said(props: ComponentProps<typeof company.Said>) {
  const code = useCode(load);
  return code && code !== "failed" ? <code.Said {...props} /> : null;
}
