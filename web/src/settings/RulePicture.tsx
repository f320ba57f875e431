import type { ComponentChild } from "preact";
import { Avatar } from "../art/Avatar";
import { Fan } from "../art/Fan";
import type { HouseRule } from "../protocol";

/** A rule may do without one. */
const PICTURES: Partial<Record<HouseRule, () => ComponentChild[]>> = {
  "tens-high": () => [<Fan key="ten" cards={["TH"]} />, ">", <Fan key="two" cards={["2S"]} />],
  "tens-bomb": () => [<Fan key="tens" cards={["TH", "TD"]} />, ">", <Fan key="twos" cards={["2S", "2H", "2C"]} />],
  "short-straights": () => [<Fan key="run" cards={["5C", "6D", "7S"]} />],
  declaring: () => [<Fan key="ten" cards={["TD"]} />, "×2"],
  catching: () => [<Avatar key="fox" seat={1} />, <i key="bars" class="bars" />, "×2"],
  "partner-leads": () => [<Avatar key="out" seat={2} />, "→", <Avatar key="heir" seat={0} />],
  challenging: () => [<Fan key="bomb" cards={["8S", "8H", "8C"]} />, "×2"],
};

export function RulePicture({ rule }: { rule: HouseRule }) {
  return (
    <div class={rule.startsWith("tens") ? "picture high-tens" : "picture"} aria-hidden="true" hidden={!PICTURES[rule]}>
      {PICTURES[rule]?.()}
    </div>
  );
}
