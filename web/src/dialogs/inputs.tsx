import { useId } from "preact/hooks";

interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  names: Record<Value, string>;
  choose(value: Value): void;
}

export function Choice<Value extends string>({ label, value, names, choose }: ChoiceProps<Value>) {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {(Object.keys(names) as Value[]).map((option) => (
          <label key={option}>
            <input type="radio" name={group} checked={option === value} onChange={() => choose(option)} />
            <span>{names[option]}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch({
  label,
  note,
  on,
  flip,
}: {
  label: string;
  note?: string;
  on: boolean;
  flip(on: boolean): void;
}) {
  return (
    <label class="switch">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input type="checkbox" checked={on} onChange={() => flip(!on)} />
    </label>
  );
}
