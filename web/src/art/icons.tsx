/** Strokes in a box of 24 by 24. */
const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  help: "M12 2.5a9.5 9.5 0 1 0 .01 0M9.2 9.5c.3-3.5 5.8-3.3 5.6.2-.1 2-2.8 2-2.8 4.3M12 17.2v.1",
  plus: "M12 5v14M5 12h14",
  sort: "M4 7h16M4 12h11M4 17h6",
  groups: "M3 6h5v12H3zM12 6h9v12h-9zM16.5 6v12",
  undo: "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  robot: "M5 9h14v10H5zM12 9V5.5M12 4.5v.1M9.5 13v1.5M14.5 13v1.5M2.5 13v2.5M21.5 13v2.5",
  eye: "M2 12q10-13 20 0-10 13-20 0M12 9.2a2.8 2.8 0 1 0 .01 0",
  calendar: "M4 6h16v14H4zM4 11h16M8 3.5v4M16 3.5v4",
  number: "M10 4 8 20M16 4l-2 16M4.5 9H20M4 15h15.5",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7v.1M4.5 12v.1M4.5 17v.1",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  sliders: "M4 8h9m4 0h3M4 16h3m4 0h9M15 6a2 2 0 1 0 .01 0M9 14a2 2 0 1 0 .01 0",
  sound: "M4 10v4h3l5 4V6l-5 4zM15.5 9q2.5 3 0 6M18 6.5q5 5.5 0 11",
  mute: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5m0-5-5 5",
  box: "M3 5h18v4H3zM5 9v10h14V9M10 13h4",
  export: "M12 4v11M8 11l4 4 4-4M5 16v4h14v-4",
  import: "M12 15V4M8 8l4-4 4 4M5 16v4h14v-4",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  done: "M12 2.5a9.5 9.5 0 1 0 .01 0M7.8 12.3l3 3 5.4-6",
  failed: "M12 2.5a9.5 9.5 0 1 0 .01 0M12 7.5V13M12 16.5v.1",
  book: "M12 6c-2.5-2-6-2-9-1v14c3-1 6.5-1 9 1 2.5-2 6-2 9-1V5c-3-1-6.5-1-9 1zM12 6v14",
  globe: "M12 2.5a9.5 9.5 0 1 0 .01 0M2.5 12h19M12 2.5c-5.5 5-5.5 14 0 19 5.5-5 5.5-14 0-19",
  cards: "M9 4h11v15H9zM9 7 3.5 8.5 7 21l6-2",
  cup: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3q0 5 4.5 5M17 6h4q0 5-4.5 5M12 14v6M8 20h8",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick(): void;
  /** What is written under the icon. The label must contain it. */
  word?: string;
  pressed?: boolean;
  off?: boolean;
  action?: string;
  lang?: string;
}

/** `off` leaves the button in the tab order, so that focus is never lost to it. */
export function IconButton({ icon, label, onClick, word, pressed, off, action, lang }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      data-action={action}
      lang={lang}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={off}
      onClick={onClick}
    >
      <Icon name={icon} />
      {word && <span>{word}</span>}
    </button>
  );
}
