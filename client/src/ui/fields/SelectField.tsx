import { ChevronDown, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Control } from '@/lib/forms/use-form';
import { Button } from '../Button';
import { Name } from '../Name';
import { type Option, OptionLabel } from '../Option';
import { Picker, textOfChosen, toggled } from '../Picker';
import { Field, type FieldProps } from './Field';

const NONE = '';

interface CommonProps<Value extends string> extends FieldProps {
  options: Option<Value>[];
  placeholder?: ReactNode;
  disabled?: boolean;
  optionFor?: (typed: string) => Option<Value> | undefined;
}

interface ChosenProps extends ComponentProps<'button'> {
  chosen: Option[];
  placeholder?: ReactNode;
}

export function ChosenButton({
  chosen,
  placeholder = t('None'),
  ...button
}: ChosenProps): ReactNode {
  return (
    <button type="button" role="combobox" className="control" {...button}>
      <span className="chosen-options">
        {chosen.length === 0 && <span className="muted">{placeholder}</span>}
        {chosen.map((option) => (
          <span key={option.value} className="row" title={option.label}>
            {option.icon}
            <OptionLabel option={option} />
          </span>
        ))}
      </span>
      {!button.disabled && <ChevronDown className="chevron muted" aria-hidden />}
    </button>
  );
}

export const optionsFor = <Value extends string>(
  options: Option<Value>[],
  values: readonly (Value | null)[],
): Option<Value>[] =>
  values.flatMap((value) => options.find((option) => option.value === value) ?? []);

export const labelsFor = (options: Option[], values: readonly (string | null)[]): string =>
  optionsFor(options, values).map(textOfChosen).join(', ');

interface SelectProps<Value extends string> extends CommonProps<Value> {
  value: Value | null;
  onChange: (value: Value) => void;
  onSearch?: (typed: string) => void;
  /** Adds the choice "None". */
  onClear?: () => void;
}

export function SelectField<Value extends string>(props: SelectProps<Value>): ReactNode {
  const { label, error, hint, options, value, onChange, onClear, placeholder, disabled } = props;
  const choices: Option<Value | typeof NONE>[] = onClear
    ? [{ value: NONE, label: t('None') }, ...options]
    : options;
  return (
    <Field label={label} error={error} hint={hint}>
      {(attributes) => (
        <Picker
          label={label}
          options={choices}
          optionFor={props.optionFor}
          onSearch={props.onSearch}
          chosen={[value ?? NONE]}
          onPick={(picked) => (picked === NONE ? onClear?.() : onChange(picked))}
        >
          <ChosenButton
            chosen={optionsFor(options, [value])}
            placeholder={placeholder}
            disabled={disabled}
            {...attributes}
          />
        </Picker>
      )}
    </Field>
  );
}

/** For a select whose value may be null. */
export function clearable<Value>(
  control: Control<Value | null>,
): Control<Value | null> & { onClear: () => void } {
  return { ...control, onClear: () => control.onChange(null) };
}

type MultiSelectProps<Value extends string> = CommonProps<Value> & Control<Value[]>;

export function MultiSelectField<Value extends string>(props: MultiSelectProps<Value>): ReactNode {
  const { label, error, hint, options, value, onChange, optionFor, placeholder, disabled } = props;
  return (
    <Field label={label} error={error} hint={hint}>
      {(attributes) => (
        <Picker
          label={label}
          options={options}
          chosen={value}
          optionFor={optionFor}
          staysOpen
          onPick={(picked) => onChange(toggled(value, picked))}
        >
          <ChosenButton
            chosen={optionsFor(options, value)}
            placeholder={placeholder}
            disabled={disabled}
            {...attributes}
          />
        </Picker>
      )}
    </Field>
  );
}

interface FilterProps<Value extends string> {
  label: string;
  /** Shown while nothing is chosen, in place of the label. */
  idleLabel?: string;
  icon: LucideIcon;
  options: Option<Value>[];
  chosen: readonly Value[];
  /** Those of the chosen that the button tells of, if not all. */
  counted?: readonly Value[];
  onPick: (value: Value) => void;
  staysOpen?: boolean;
}

/** A toolbar button that names what is chosen. On a phone only its icon shows. */
export function FilterButton<Value extends string>({
  icon,
  idleLabel,
  counted,
  ...picker
}: FilterProps<Value>): ReactNode {
  const [first, ...others] = optionsFor(picker.options, counted ?? picker.chosen);
  const more = others.length > 0 ? ` +${others.length}` : '';
  const summary = first && textOfChosen(first) + more;
  return (
    <Picker {...picker}>
      <Button
        className="filter-button"
        icon={icon}
        data-active={!!first}
        aria-label={[picker.label, summary ?? idleLabel].filter(Boolean).join(': ')}
      >
        {first?.isPerson ? (
          <span className="row wide-only" title={summary}>
            <Name of={{ name: first.label }} />
            {more}
          </span>
        ) : (
          <span className="truncate wide-only">{summary ?? idleLabel ?? picker.label}</span>
        )}
      </Button>
    </Picker>
  );
}
