import { LIMITS } from '@contract/limits';
import { withThousands } from '@contract/numbers';
import type { ComponentProps, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Control } from '@/lib/forms/use-form';
import { Field, type FieldProps } from './Field';
import './MoneyField.css';

type MoneyInputProps = Omit<Control<number | null>, 'error'> &
  Omit<ComponentProps<'input'>, 'value' | 'onChange'>;

const digitsIn = (text: string): string => text.replace(/\D/g, '');

/** The place in the text that has this many digits after it. */
function placeBefore(text: string, digits: number): number {
  let place = text.length;
  while (place > 0 && digitsIn(text.slice(place)).length < digits) place -= 1;
  return text[place - 1] === '.' ? place - 1 : place;
}

/** Whole đồng. It takes digits only, and groups them while they are typed. */
export function MoneyInput({ value, onChange, ...input }: MoneyInputProps): ReactNode {
  const type = (box: HTMLInputElement): void => {
    const digits = digitsIn(box.value);
    if (digits.length > String(LIMITS.money).length) return;
    const digitsAfterCaret = digitsIn(box.value.slice(box.selectionEnd ?? 0)).length;
    flushSync(() => onChange(digits ? Number(digits) : null));
    // React puts the grouped text back only after this handler, which would send the caret to the end.
    queueMicrotask(() => {
      const caret = placeBefore(box.value, digitsAfterCaret);
      box.setSelectionRange(caret, caret);
    });
  };

  return (
    <span className="money-input">
      <input
        className="control"
        inputMode="numeric"
        autoComplete="off"
        value={value === null ? '' : withThousands(value)}
        onChange={(event) => type(event.target)}
        {...input}
      />
      <span className="muted" aria-hidden>
        đ
      </span>
    </span>
  );
}

export function MoneyField({
  label,
  error,
  hint,
  ...input
}: FieldProps & MoneyInputProps): ReactNode {
  return (
    <Field label={label} error={error} hint={hint}>
      {(attributes) => <MoneyInput {...attributes} {...input} />}
    </Field>
  );
}
