import type { ReactNode } from 'react';
import { Name } from './Name';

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

export interface ListProps<Value extends string> {
  label: string;
  options: Option<Value>[];
  chosen: readonly Value[];
  onPick: (value: Value) => void;
  /** Offers the typed text itself, if this gives an option for it. */
  optionFor?: (typed: string) => Option<Value> | undefined;
  /** For options that come from a search on the server. */
  onSearch?: (typed: string) => void;
  /** Set if the options are all the server's hits. Enter then waits until they answer what is typed. */
  found?: { for: string | undefined; error: Error | null };
}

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
