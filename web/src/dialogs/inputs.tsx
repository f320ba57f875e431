import type { ComponentChild } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<Value extends string> {
  label: string;
  value: Value | null;
  names: Record<Value, string>;
  notes?: Record<Value, string>;
  choose(value: Value): void;
}

export function Choice<Value extends string>({ label, value, names, notes, choose }: ChoiceProps<Value>) {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {(Object.keys(names) as Value[]).map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              aria-label={names[option]}
              aria-describedby={notes && group + option}
              checked={option === value}
              onChange={() => choose(option)}
            />
            <span>
              {names[option]}
              {notes && <small id={group + option}>{notes[option]}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  note?: string;
  picture?: ComponentChild;
  on: boolean;
  flip(on: boolean): void;
}

export function Switch({ label, note, picture, on, flip }: SwitchProps) {
  return (
    <label class="switch">
      {picture}
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input type="checkbox" checked={on} onChange={() => flip(!on)} />
    </label>
  );
}
