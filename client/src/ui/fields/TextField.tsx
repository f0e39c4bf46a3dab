import { type ComponentProps, type ReactNode, useId, useState } from 'react';
import TextareaAutosize from 'react-textarea-autosize';
import { mayBeDecimal, parseNumber } from '@/lib/format';
import type { Control } from '@/lib/forms/use-form';
import { isPlainEnter } from '@/lib/keyboard';
import { Field, FieldError, type FieldProps } from './Field';

interface TextProps extends FieldProps {
  value: string | null;
  onChange: (value: string) => void;
}

type InputProps = Omit<ComponentProps<'input'>, 'value' | 'onChange'>;

export function TextField({
  label,
  error,
  hint,
  value,
  onChange,
  ...input
}: TextProps & InputProps): ReactNode {
  return (
    <Field label={label} error={error} hint={hint}>
      {(attributes) => (
        <input
          className="control"
          value={value ?? ''}
          onChange={(event) => onChange(event.target.value)}
          {...attributes}
          {...input}
        />
      )}
    </Field>
  );
}

export function TextAreaField({
  value,
  onChange,
  maxLength,
  hasFocus,
  ...field
}: TextProps & { maxLength: number; hasFocus?: boolean }): ReactNode {
  return (
    <Field {...field}>
      {(attributes) => (
        <TextareaAutosize
          className="control"
          value={value ?? ''}
          data-autofocus={hasFocus}
          maxLength={maxLength}
          onChange={(event) => onChange(event.target.value)}
          {...attributes}
        />
      )}
    </Field>
  );
}

/** Stands for text that is no number. It survives JSON, as NaN would not, and no form accepts it. */
const NOT_A_NUMBER = -1;

interface Unit {
  /** Shown after the number, and accepted when typed there. */
  unit?: string;
}

export function NumberInput({
  value,
  onChange,
  unit = '',
  ...input
}: Omit<Control<number | null>, 'error'> & InputProps & Unit): ReactNode {
  const [typed, setTyped] = useState<{ text: string; value: number | null }>();
  const shown = value === null ? '' : `${value}${unit}`;
  const type = (text: string): void => {
    const parsed = parseNumber(text.replace(unit, ''));
    const number = Number.isNaN(parsed) ? NOT_A_NUMBER : parsed;
    setTyped({ text, value: number });
    onChange(number);
  };
  const text = typed?.value === value ? typed.text : shown;
  return (
    <>
      <input
        className="control"
        inputMode="decimal"
        autoComplete="off"
        value={text}
        onChange={(event) => type(event.target.value)}
        {...input}
      />
      {mayBeDecimal(text.replace(unit, '')) && (
        <p className="field-note number-reading" role="status">
          Read as {shown}. A number takes two decimals at most.
        </p>
      )}
    </>
  );
}

type NumberProps = FieldProps & Control<number | null> & InputProps & Unit;

export function NumberField({ label, error, hint, ...input }: NumberProps): ReactNode {
  return (
    <Field label={label} error={error} hint={hint}>
      {(attributes) => <NumberInput {...attributes} {...input} />}
    </Field>
  );
}

interface TitleProps extends Control<string> {
  label: string;
  maxLength: number;
  isReadOnly?: boolean;
  hasFocus?: boolean;
}

/** A record's name, edited in place. It wraps, but holds no line breaks. */
export function TitleField({
  label,
  value,
  onChange,
  error,
  maxLength,
  isReadOnly,
  hasFocus,
}: TitleProps): ReactNode {
  const errorId = useId();
  return (
    <div>
      <TextareaAutosize
        className="title-input"
        rows={1}
        aria-label={label}
        aria-invalid={!!error}
        aria-describedby={error && errorId}
        placeholder={label}
        value={value}
        maxLength={maxLength}
        readOnly={isReadOnly}
        data-autofocus={hasFocus || undefined}
        onChange={(event) => onChange(event.target.value.replace(/\r?\n/g, ' '))}
        onKeyDown={(event) => isPlainEnter(event) && event.preventDefault()}
      />
      {error && <FieldError id={errorId}>{error}</FieldError>}
    </div>
  );
}
