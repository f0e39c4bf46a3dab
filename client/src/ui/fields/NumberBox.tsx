import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import { t, textOf } from '@contract/message-text';
import { decimalMark, type NumberReading } from '@contract/numbers';
import { classes } from '@/lib/format';
import { UNREADABLE_NUMBER } from '@/lib/forms/unreadable-number';
import type { Control } from '@/lib/forms/use-form';
import type { FieldProps } from './Field';
import { useSelectOnFocus } from './use-select-on-focus';

// What the boxes for numbers and for money have in common.

export type NumberControl = Omit<Control<number | null>, 'error'>;
export type NumberInputProps = NumberControl & Omit<ComponentProps<'input'>, 'value' | 'onChange'>;

/** A restored draft knows that the text was no number, but not the text. */
const TYPE_AGAIN = t('What was typed here could not be read. Type it again');

interface Typed {
  text: string;
  value: number | null;
  problem?: string;
  isLeft?: boolean;
}

export interface NumberBox {
  /** For the `input`. The caller adds `onChange`, which calls `setText`. */
  attributes: ComponentProps<'input'> & { value: string; 'data-unreadable'?: true };
  setText: (text: string, reading: NumberReading) => void;
  problem?: string;
  /** How the text was read, where that is not plain to see. */
  readAs?: string;
  /** False while the user is typing, when "1.2" may yet become "1.250". */
  isFinished: boolean;
}

/** Keeps the text as it is typed, and writes the number in its usual form once the box is left. */
export function useNumberBox(
  { value, onChange }: NumberControl,
  format: (value: number) => string,
  { unit, showsUnit }: { unit: string; showsUnit: boolean },
): NumberBox {
  const selecting = useSelectOnFocus();
  const [lastTyped, setTyped] = useState<Typed>();
  const typed = lastTyped?.value === value ? lastTyped : undefined;
  const isUnreadable = value === UNREADABLE_NUMBER;
  const number = value === null || isUnreadable ? '' : format(value);
  const usual = number && showsUnit ? number + unit : number;
  const isPlain =
    !typed || !number || [number, number + decimalMark(), number + unit].includes(typed.text);

  return {
    attributes: {
      ...selecting,
      className: 'control',
      autoComplete: 'off',
      value: typed && (!typed.isLeft || isUnreadable) ? typed.text : usual,
      'data-unreadable': isUnreadable || undefined,
      onBlurCapture: (event) => {
        selecting.onBlurCapture?.(event);
        if (typed && document.activeElement !== event.target) setTyped({ ...typed, isLeft: true });
      },
    },
    setText: (text, { value: read = UNREADABLE_NUMBER, problem }) => {
      setTyped({ text, value: read, problem: problem && textOf(problem) });
      onChange(read);
    },
    problem: isUnreadable ? (typed?.problem ?? TYPE_AGAIN) : undefined,
    // It outlasts the focus, or the button below would move away between mouse-down and mouse-up.
    readAs: isPlain ? undefined : t('Read as {number}', { number: number + unit }),
    isFinished: !typed || !!typed.isLeft,
  };
}

/** The input's own error and hint take priority over the form's. */
export function notesOf(
  { problem, readAs, isFinished }: NumberBox,
  { error, hint }: Omit<FieldProps, 'label'>,
): Omit<FieldProps, 'label'> {
  const own = problem ?? readAs;
  return {
    error: problem && (error || isFinished) ? problem : error,
    hint: own ? <span role="status">{own}</span> : hint,
  };
}

/** Puts the note after a box that has no `Field` around it. */
export function WithNumberNote({
  box: { problem, readAs, isFinished },
  children,
}: {
  box: NumberBox;
  children: (attributes: ComponentProps<'input'>) => ReactNode;
}): ReactNode {
  const id = useId();
  const note = problem ?? readAs;
  const tone = problem && isFinished ? 'field-error' : 'muted';
  return (
    <>
      {children({
        ...(note && { 'aria-describedby': id }),
        ...(problem && { 'aria-invalid': true }),
      })}
      {note && (
        <p id={id} className={classes('field-note number-note', tone)} role="status">
          {note}
        </p>
      )}
    </>
  );
}
