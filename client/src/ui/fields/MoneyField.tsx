import type { ChangeEvent, ComponentProps, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { LIMITS } from '@contract/limits';
import { parseMoney, withThousands } from '@contract/numbers';
import type { Control } from '@/lib/forms/use-form';
import { toast } from '@/lib/toasts';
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

/**
 * The digits that the box now holds. Text that came in one piece, as by a paste, is read as an amount, so
 * that its decimals do not become thousands. Null if it is none.
 */
function digitsAfter({ data, isComposing }: InputEvent, box: HTMLInputElement): string | null {
  if (!data || data.length === 1 || isComposing) return digitsIn(box.value);
  const amount = parseMoney(data);
  if (amount === null) return null;
  const end = box.selectionEnd ?? box.value.length;
  const before = box.value.slice(0, Math.max(0, end - data.length));
  return digitsIn(`${before}${amount}${box.value.slice(end)}`);
}

/** Whole đồng. It takes digits only, and groups them while they are typed. */
export function MoneyInput({ value, onChange, ...input }: MoneyInputProps): ReactNode {
  const type = ({ target: box, nativeEvent }: ChangeEvent<HTMLInputElement>): void => {
    const digits = digitsAfter(nativeEvent as InputEvent, box);
    if (digits === null) return toast('That is not an amount in đồng, such as 1.250.000', 'error');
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
        onChange={type}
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
