import { useText } from '../../../adapters/react';
import { toNumber } from '../../../core/helpers/attributes';
import type { FilterField } from './options';

interface FieldProps {
  field: FilterField;
  chosen: unknown[];
  onChange(values: unknown[]): void;
}

export function Choices({ field: { fieldId, label, values = [] }, chosen, onChange }: FieldProps) {
  if (!values.length) return null;
  // What comes from the address is text, even where the choices are numbers.
  const without = (value: unknown) => chosen.filter((other) => `${other}` !== `${value}`);
  const isChosen = (value: unknown) => without(value).length < chosen.length;
  return (
    <fieldset>
      <legend>{label ?? fieldId}</legend>
      {values.map((value) => (
        <label key={value} className="porchlight-filter__choice">
          <input
            type="checkbox"
            checked={isChosen(value)}
            onChange={() => onChange(isChosen(value) ? without(value) : [...chosen, value])}
          />
          <span>{value}</span>
        </label>
      ))}
    </fieldset>
  );
}

export function Range({ field: { fieldId, label }, chosen, onChange }: FieldProps) {
  const text = useText();
  const [low = null, high = null] = (chosen[0] ?? []) as (number | null)[];

  const limit = (name: string, value: number | null, withLimit: (limit: number | null) => (number | null)[]) => (
    <label>
      <span>{name}</span>
      <input
        type="number"
        step="any"
        // Written only when it differs as a number, or a half-typed "1." would lose its point.
        ref={(input) => {
          if (input && (toNumber(input.value) ?? null) !== value) input.value = `${value ?? ''}`;
        }}
        onInput={({ currentTarget }) => {
          const limits = withLimit(toNumber(currentTarget.value) ?? null);
          onChange(limits.some((end) => end !== null) ? [limits] : []);
        }}
      />
    </label>
  );

  return (
    <fieldset>
      <legend>{label ?? fieldId}</legend>
      {limit(text('collection.from', 'From'), low, (value) => [value, high])}
      {limit(text('collection.to', 'To'), high, (value) => [low, value])}
    </fieldset>
  );
}
