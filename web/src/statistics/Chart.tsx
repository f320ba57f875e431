import "./chart.css";
import { signed } from "../texts/numbers";

const [LEFT, RIGHT, TOP, BOTTOM] = [50, 350, 14, 124];

interface ChartProps {
  label: string;
  points: [x: number, y: number][];
  across: [number, number];
  up: [number, number];
  /** The words under each end. */
  ends: [string, string];
  /** Whether the area between the line and zero is tinted. */
  filled?: boolean;
  /** How a value is written. */
  level?(value: number): string;
}

export function Chart({ label, points, across, up, ends, filled, level: written = signed }: ChartProps) {
  const x = (value: number) => LEFT + ((value - across[0]) / (across[1] - across[0] || 1)) * (RIGHT - LEFT);
  const y = (value: number) => BOTTOM - ((value - up[0]) / (up[1] - up[0] || 1)) * (BOTTOM - TOP);
  const line = points.map((point) => `${x(point[0])},${y(point[1])}`).join(" ");
  const [first, last] = [points[0], points[points.length - 1]];
  const levels = [...new Set([0, ...up])].filter((level) => level === 0 || Math.abs(y(level) - y(0)) > 16);
  return (
    <svg class="chart" viewBox="0 0 360 148" role="img" aria-label={label}>
      {levels.map((level) => (
        <g key={level}>
          <path class="rule" d={`M${LEFT} ${y(level)}H${RIGHT}`} />
          <text x={LEFT - 6} y={y(level) + 4} text-anchor="end">
            {written(level)}
          </text>
        </g>
      ))}
      {filled && first && last && (
        <polygon class="area" points={`${x(first[0])},${y(0)} ${line} ${x(last[0])},${y(0)}`} />
      )}
      <polyline class="line" points={line} />
      <text x={LEFT} y="144">
        {ends[0]}
      </text>
      <text x={RIGHT} y="144" text-anchor="end">
        {ends[1]}
      </text>
    </svg>
  );
}
