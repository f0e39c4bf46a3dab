import { Command } from 'cmdk';
import { Check } from 'lucide-react';
import {
  type KeyboardEvent,
  useEffectEvent,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import { t } from '@contract/message-text';
import { bestMatches } from '@contract/word-matching';
import { messageOf } from '@/lib/api/client';
import { isPlainEnter } from '@/lib/dom/keyboard';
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

/** So that SHOP-1 does not pick SHOP-13. */
function ownCodeFirst(options: Option[], typed: string): Option[] {
  const isTyped = ({ label }: Option): number =>
    Number(label.toUpperCase().startsWith(`${typed.toUpperCase()} `));
  return options.toSorted((a, b) => isTyped(b) - isTyped(a));
}

export default function OptionList({
  label,
  options,
  chosen,
  onPick,
  optionFor,
  onSearch,
  found,
}: ListProps<string>): ReactNode {
  const [search, setSearch] = useState('');
  const [picksFirst, setPicksFirst] = useState(false);
  const type = (text: string): void => {
    setSearch(text);
    setPicksFirst(false);
    onSearch?.(text.trim());
  };
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => centreOnChosen(list.current), []);
  const textOf = (option: Option): string => `${option.label} ${option.hint ?? ''}`;
  const matching = found
    ? ownCodeFirst(found.for === search.trim() ? options : [], search.trim())
    : bestMatches(options, textOf, search.trim());
  const typed = optionFor?.(search.trim());
  const shown = matching.filter(({ value }, index) => index < MOST_SHOWN || chosen.includes(value));
  if (typed && !options.some(({ value }) => value === typed.value)) shown.push(typed);

  const pick = (value: string): void => {
    type('');
    onPick(value);
  };

  const isAwaited = !!found && found.for !== search.trim();
  const waitForHits = (event: KeyboardEvent): void => {
    if (!isAwaited || !isPlainEnter(event)) return;
    event.preventDefault();
    setPicksFirst(true);
  };
  const pickFirst = useEffectEvent(() => shown[0] && !shown[0].isDisabled && pick(shown[0].value));
  useEffect(() => {
    if (picksFirst && !isAwaited) queueMicrotask(() => pickFirst());
  }, [picksFirst, isAwaited]);

  const emptyText = (): string => {
    if (found?.error) return t('The search failed. {reason}', { reason: messageOf(found.error) });
    return isAwaited ? t('Searching…') : t('Nothing matches');
  };

  const itemOf = (option: Option): ReactNode => (
    <Command.Item
      key={option.value}
      value={`option-${option.value}`}
      className="floating-item"
      disabled={option.isDisabled}
      aria-checked={chosen.includes(option.value)}
      onSelect={() => pick(option.value)}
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
      onKeyDown={waitForHits}
      defaultValue={chosen[0] && `option-${chosen[0]}`}
    >
      <Command.Input
        autoFocus
        data-autofocus
        value={search}
        onValueChange={type}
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
      {shown.length === 0 && <p className="floating-heading">{emptyText()}</p>}
      {matching.length > MOST_SHOWN && (
        <p className="floating-heading">{t('Type to find the others')}</p>
      )}
    </Command>
  );
}
