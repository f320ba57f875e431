import type { Table } from "../protocol";
import { useShell } from "../shell/context";
import { rankName } from "../texts/ranks";

/** How many of each rank the other three hold between them. */
export function Counter({ table }: { table: Table }) {
  const { t } = useShell();
  const cells = table.unseen.map((count, rank) => ({ name: rankName(rank), count }));
  return (
    <dl class="counter" aria-label={t.settings.counter}>
      {[...cells, { name: t.redTensShort, count: table.hidden_tens }].map(({ name, count }) => (
        <div key={name} class={count ? undefined : "gone"}>
          <dt>{name}</dt>
          <dd>{count}</dd>
        </div>
      ))}
    </dl>
  );
}
