import * as Popover from '@radix-ui/react-popover';
import { Command } from 'cmdk';
import { Check } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { t, textOf } from '@contract/message-text';
import type { Words } from '@contract/messages';
import { bestMatches } from '@contract/word-matching';
import { Name } from './Name';
import './Floating.css';
import './Picker.css';

/** Longer lists are narrowed by typing. */
const MOST_SHOWN = 100;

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

interface PickerProps<Value extends string> {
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
          <OptionList {...list} onPick={pick} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

/** The list has its height only once the popover is placed, so this waits for that. */
function centreOnChosen(list: HTMLElement | null): (() => void) | undefined {
  if (!list) return undefined;
  const observer = new ResizeObserver(() => {
    const chosen = list.querySelector('[aria-checked="true"]');
    if (!chosen || list.scrollHeight <= list.clientHeight) return;
    const { top, height } = chosen.getBoundingClientRect();
    list.scrollTop += top - list.getBoundingClientRect().top - (list.clientHeight - height) / 2;
    observer.disconnect();
  });
  observer.observe(list);
  return () => observer.disconnect();
}

export function OptionList<Value extends string>({
  label,
  options,
  chosen,
  onPick,
  optionFor,
  onSearch,
}: Omit<PickerProps<Value>, 'children'>): ReactNode {
  const [search, setSearch] = useState('');
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => centreOnChosen(list.current), []);
  const textOf = (option: Option): string => `${option.label} ${option.hint ?? ''}`;
  const matching = bestMatches(options, textOf, search.trim());
  const typed = optionFor?.(search.trim());
  const shown = matching.filter(({ value }, index) => index < MOST_SHOWN || chosen.includes(value));
  if (typed && !options.some(({ value }) => value === typed.value)) shown.push(typed);

  const itemOf = (option: Option<Value>): ReactNode => (
    <Command.Item
      key={option.value}
      value={`option-${option.value}`}
      className="floating-item"
      disabled={option.isDisabled}
      aria-checked={chosen.includes(option.value)}
      onSelect={() => {
        setSearch('');
        onPick(option.value);
      }}
    >
      {option.icon}
      <OptionLabel option={option} />
      {option.hint && !option.isPerson && (
        <span className="picker-hint truncate muted small">{option.hint}</span>
      )}
      {chosen.includes(option.value) && <Check className="push-right" aria-hidden />}
    </Command.Item>
  );

  return (
    <Command
      label={label}
      shouldFilter={false}
      loop
      defaultValue={chosen[0] && `option-${chosen[0]}`}
    >
      <Command.Input
        data-autofocus
        value={search}
        onValueChange={(text) => {
          setSearch(text);
          onSearch?.(text.trim());
        }}
        placeholder={`${label}…`}
      />
      <Command.List ref={list} label={label}>
        {[...new Set(shown.map(({ group }) => group))].map((group) => (
          <Command.Group
            key={group ?? ''}
            heading={group && <div className="floating-heading">{group}</div>}
          >
            {shown.filter((option) => option.group === group).map(itemOf)}
          </Command.Group>
        ))}
      </Command.List>
      {shown.length === 0 && <p className="floating-heading">{t('Nothing matches')}</p>}
      {matching.length > MOST_SHOWN && (
        <p className="floating-heading">{t('Type to find the others')}</p>
      )}
    </Command>
  );
}
