import * as Popover from '@radix-ui/react-popover';
import { type ReactNode, useState } from 'react';
import { lazy } from '@/lib/lazy';
import { textOf } from '@contract/message-text';
import type { Words } from '@contract/messages';
import { Name } from './Name';
import './Floating.css';
import './Picker.css';

/** Fetched just after the first page is drawn. */
export const OptionList = lazy(() => import('./OptionList'));

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
  icon?: ReactNode;
  hint?: string;
  /** The label is a name, and the hint tells it from a namesake's. Both show wherever it is chosen. */
  isPerson?: boolean;
  isDisabled?: boolean;
  /** Options of one group must stand together. */
  group?: string;
}

export interface PickerProps<Value extends string> {
  label: string;
  options: Option<Value>[];
  chosen: readonly Value[];
  onPick: (value: Value) => void;
  staysOpen?: boolean;
  /** Offers the typed text itself, if this gives an option for it. */
  optionFor?: (typed: string) => Option<Value> | undefined;
  /** For options that come from a search on the server. */
  onSearch?: (typed: string) => void;
  /** The button that opens it. */
  children: ReactNode;
}

export const labelled = <Value extends string>(
  values: readonly Value[],
  labels: Record<Value, Words>,
): { value: Value; label: string }[] =>
  values.map((value) => ({ value, label: textOf(labels[value]) }));

export const named = (items: readonly { id: string; name: string }[] = []): Option[] =>
  items.map(({ id, name }) => ({ value: id, label: name }));

export const toggled = <Value,>(values: readonly Value[], value: Value): Value[] =>
  values.includes(value) ? values.filter((each) => each !== value) : [...values, value];

export const textOfChosen = ({ label, hint, isPerson }: Option): string =>
  isPerson && hint ? `${label} (${hint})` : label;

export function OptionLabel({ option }: { option: Option }): ReactNode {
  const { label, hint, isPerson } = option;
  if (!isPerson) return <span className="truncate">{label}</span>;
  if (!hint) return <Name of={{ name: label }} />;
  return (
    <span className="namesake">
      <Name of={{ name: label }} /> <span className="muted small">{hint}</span>
    </span>
  );
}

/** A searchable list in a popover. Every select and filter is one of these. */
export function Picker<Value extends string>({ children, ...list }: PickerProps<Value>): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const pick = (value: Value): void => {
    if (!list.staysOpen) setIsOpen(false);
    list.onPick(value);
  };
  return (
    <Popover.Root open={isOpen} onOpenChange={setIsOpen} modal>
      <Popover.Trigger asChild>{children}</Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="floating picker"
          aria-label={list.label}
          align="start"
          sideOffset={4}
          collisionPadding={8}
        >
          <OptionList {...list} onPick={(value) => pick(value as Value)} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
