import { Command } from 'cmdk';
import { Check } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { t } from '@contract/message-text';
import { bestMatches } from '@contract/word-matching';
import { type ListProps, type Option, OptionLabel } from './Option';

/** Longer lists are narrowed by typing. */
const MOST_SHOWN = 100;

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

export default function OptionList({
  label,
  options,
  chosen,
  onPick,
  optionFor,
  onSearch,
}: ListProps<string>): ReactNode {
  const [search, setSearch] = useState('');
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => centreOnChosen(list.current), []);
  const textOf = (option: Option): string => `${option.label} ${option.hint ?? ''}`;
  const matching = bestMatches(options, textOf, search.trim());
  const typed = optionFor?.(search.trim());
  const shown = matching.filter(({ value }, index) => index < MOST_SHOWN || chosen.includes(value));
  if (typed && !options.some(({ value }) => value === typed.value)) shown.push(typed);

  const itemOf = (option: Option): ReactNode => (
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
        autoFocus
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
