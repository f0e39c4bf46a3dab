import { type ComponentProps, type ReactNode, useId } from 'react';
import TextareaAutosize from 'react-textarea-autosize';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import { type NumberReading, readNumber, withDecimalMark } from '@contract/numbers';
import { isPlainEnter } from '@/lib/dom/keyboard';
import { excessOf, TOO_LONG_MARK } from '@/lib/forms/too-long';
import type { Control } from '@/lib/forms/use-form';
import { Field, FieldError, type FieldProps } from './Field';
import {
  notesOf,
  type NumberBox,
  type NumberControl,
  type NumberInputProps,
  useNumberBox,
  WithNumberNote,
} from './NumberBox';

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
  maxLength,
  ...input
}: TextProps & InputProps): ReactNode {
  const excess = excessOf(value, maxLength);
  return (
    <Field label={label} error={excess ?? error} hint={hint}>
      {(attributes) => (
        <input
          className="control"
          value={value ?? ''}
          onChange={(event) => onChange(event.target.value)}
          {...attributes}
          {...input}
          {...(excess && TOO_LONG_MARK)}
        />
      )}
    </Field>
  );
}

export function NameField(props: Omit<TextProps, 'label'> & InputProps): ReactNode {
  return <TextField label={t('Name')} autoComplete="off" maxLength={LIMITS.name} {...props} />;
}

export function LinkField(props: TextProps & InputProps): ReactNode {
  return <TextField inputMode="url" placeholder="https://" maxLength={LIMITS.url} {...props} />;
}

/** A `TextField` without a label, for a row of a list. */
export function TextInput({
  value,
  onChange,
  maxLength,
  ...input
}: Pick<TextProps, 'value' | 'onChange'> & InputProps): ReactNode {
  const noteId = useId();
  const excess = excessOf(value, maxLength);
  return (
    <>
      <input
        className="control"
        value={value ?? ''}
        onChange={(event) => onChange(event.target.value)}
        {...input}
        {...(excess && { ...TOO_LONG_MARK, 'aria-describedby': noteId })}
      />
      {excess && (
        <p id={noteId} className="field-note field-error row-note" role="alert">
          {excess}
        </p>
      )}
    </>
  );
}

export function TextAreaField({
  value,
  onChange,
  maxLength,
  hasFocus,
  ...field
}: TextProps & { maxLength: number; hasFocus?: boolean }): ReactNode {
  const excess = excessOf(value, maxLength, true);
  return (
    <Field {...field} error={excess ?? field.error}>
      {(attributes) => (
        <TextareaAutosize
          className="control"
          value={value ?? ''}
          data-autofocus={hasFocus}
          onChange={(event) => onChange(event.target.value)}
          {...attributes}
          {...(excess && TOO_LONG_MARK)}
        />
      )}
    </Field>
  );
}

interface Unit {
  /** Shown after the number, and accepted when typed there. */
  unit?: string;
  /** For text other than a plain number, such as 1h30. */
  read?: (text: string) => NumberReading;
}

function useDecimalBox(
  control: NumberControl,
  { unit = '', read = (text) => readNumber(text, unit) }: Unit,
): NumberBox {
  const box = useNumberBox(control, withDecimalMark, { unit, showsUnit: true });
  return {
    ...box,
    attributes: {
      ...box.attributes,
      inputMode: 'decimal',
      onChange: ({ target }) => box.setText(target.value, read(target.value)),
    },
  };
}

/** A `NumberField` without a label, for a row of a list. */
export function NumberInput({
  value,
  onChange,
  unit,
  read,
  ...input
}: NumberInputProps & Unit): ReactNode {
  const box = useDecimalBox({ value, onChange }, { unit, read });
  return (
    <WithNumberNote box={box}>
      {(attributes) => <input {...box.attributes} {...input} {...attributes} />}
    </WithNumberNote>
  );
}

/** A number with up to two decimals. Its form is not saved while the text cannot be read. */
export function NumberField(props: FieldProps & NumberInputProps & Unit): ReactNode {
  const { label, error, hint, value, onChange, unit, read, ...input } = props;
  const box = useDecimalBox({ value, onChange }, { unit, read });
  return (
    <Field label={label} {...notesOf(box, { error, hint })}>
      {(attributes) => <input {...box.attributes} {...attributes} {...input} />}
    </Field>
  );
}

interface TitleProps extends Control<string> {
  label: string;
  maxLength?: number;
  isReadOnly?: boolean;
  hasFocus?: boolean;
}

/** A record's name, edited in place. It wraps, but holds no line breaks. */
export function TitleField({
  label,
  value,
  onChange,
  error: formError,
  maxLength = LIMITS.name,
  isReadOnly,
  hasFocus,
}: TitleProps): ReactNode {
  const errorId = useId();
  const excess = excessOf(value, maxLength);
  const error = excess ?? formError;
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
        readOnly={isReadOnly}
        data-autofocus={hasFocus || undefined}
        onChange={(event) => onChange(event.target.value.replace(/\r?\n/g, ' '))}
        onKeyDown={(event) => isPlainEnter(event) && event.preventDefault()}
        {...(excess && TOO_LONG_MARK)}
      />
      {error && <FieldError id={errorId}>{error}</FieldError>}
    </div>
  );
}
