import type { TableShown } from "../protocol";
import { useShell } from "../shell/context";
import { rankName } from "../texts/ranks";

/** How many of each rank the other three hold between them. */
export function Counter({ table, falling }: { table: TableShown; falling: boolean }) {
  const { t } = useShell();
  const cells = table.unseen.map((count, rank) => ({ name: rankName(rank), count }));
  cells.push({ name: t.redTensShort, count: table.unseen_tens });
  return (
    <dl class="counter" aria-label={t.counter}>
      {(falling ? cells.reverse() : cells).map(({ name, count }) => (
        <div key={name} class={count ? undefined : "gone"}>
          <dt>{name}</dt>
          <dd class={name === t.redTensShort ? "among" : undefined}>{count}</dd>
        </div>
      ))}
    </dl>
  );
}
