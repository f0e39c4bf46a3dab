import { LIMITS } from '@contract/limits';
import { CheckCheck, type LucideIcon, SquareMousePointer } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { t } from '@contract/message-text';
import { type Command, useCommands } from '@/lib/commands';
import type { ShortcutName } from '@/lib/shortcuts';
import { toast } from '@/lib/toasts';
import type { Selection } from '@/lib/use-selection';
import { BulkBar } from '@/ui/BulkBar';
import { Button } from '@/ui/Button';
import {
  cardAround,
  focusAcross,
  focusAlong,
  focusedCard,
  useFocusKeptOnCards,
} from '@/ui/card-focus';
import { ChoiceDialog } from '@/ui/ChoiceDialog';
import { type Option, Picker } from '@/ui/Picker';
import { SelectedIds } from '@/ui/SelectMark';
import { useProject } from '../projects/project-context';
import { subjectOf, type CardKind } from './updated-text';

interface Card {
  id: string;
  prefix_code: string;
}

/** An action on the selected cards, or else on the focused one. */
export interface CardAction<Item> {
  /** Its label in the palette. */
  command: string;
  /** Its label on the selection bar, if it is shown there. */
  button?: string;
  icon: LucideIcon;
  shortcut?: ShortcutName;

  /** If set, the user picks one of these first. */
  options?: Option[];
  valuesOf?: (card: Item) => string[];
  apply: (cards: Item[], value: string) => void;
}

interface CardActionsProps<Item> {
  kind: CardKind;
  /** Only those on screen: a filter must not leave hidden ones to be changed. */
  cards: Item[];
  selection: Selection;
  actions: CardAction<Item>[];
  /** Extra controls for the selection bar. */
  controlsFor: (selected: Item[]) => ReactNode;
  children: ReactNode;
}

function movements(): Command[] {
  const card = focusedCard();
  const along: Command[] = [
    { shortcut: 'down', run: () => focusAlong(1) },
    { shortcut: 'up', run: () => focusAlong(-1) },
  ];
  if (!card?.closest('.column')) return along;
  return [
    ...along,
    { shortcut: 'left', run: () => focusAcross(card, -1) },
    { shortcut: 'right', run: () => focusAcross(card, 1) },
  ];
}

/** A click on a card's box selects it, and so does a click with Shift anywhere on it. */
function useSelectingClicks(selection: Selection, isOn: boolean): void {
  const select = useEffectEvent((event: MouseEvent) => {
    const { target, shiftKey, defaultPrevented } = event;
    const id = cardAround(target)?.dataset.cardId;
    if (!isOn || !id || defaultPrevented || !(target instanceof Element)) return;
    if (target.closest('input, button') || !(shiftKey || target.closest('.select-mark'))) return;
    event.preventDefault();
    event.stopPropagation();
    selection.set([id], !selection.ids.includes(id), shiftKey);
  });
  useEffect(() => {
    const listener = (event: MouseEvent): void => select(event);
    document.addEventListener('click', listener, { capture: true });
    return () => document.removeEventListener('click', listener, { capture: true });
  }, []);
}

/** Gives a board its keys, its selection, and the bar that changes what is selected. */
export function CardActions<Item extends Card>(props: CardActionsProps<Item>): ReactNode {
  const { kind, cards, selection, actions } = props;
  const { canWork } = useProject();
  const [asking, setAsking] = useState<{ command: string; ids: string[] }>();
  const among = (ids: string[]): Item[] => cards.filter(({ id }) => ids.includes(id));
  const selected = canWork ? among(selection.ids) : [];
  useSelectingClicks(selection, canWork);
  useFocusKeptOnCards();

  const apply = (action: CardAction<Item>, targets: Item[], value = ''): void => {
    if (targets.length <= LIMITS.bulkItems) action.apply(targets, value);
    else
      toast(
        t('At most {max} {kind, select, bug {bugs} other {tasks}} can be changed at once', {
          max: LIMITS.bulkItems,
          kind,
        }),
        'error',
      );
  };

  useCommands(() => {
    if (!canWork) return movements();
    const focused = among([focusedCard()?.dataset.cardId ?? '']);
    const targets = selected.length > 0 ? selected : focused;
    const group = subjectOf(targets, kind);
    const ids = targets.map(({ id }) => id);

    const changes = (targets.length > 0 ? actions : []).map((action): Command => ({
      entry: { label: action.command, icon: action.icon, group },
      shortcut: action.shortcut,
      run: () =>
        action.options ? setAsking({ command: action.command, ids }) : apply(action, targets),
    }));
    const toggles = focused.map(({ id }): Command => {
      const isSelected = selection.ids.includes(id);
      const label = isSelected
        ? t('Deselect this {kind, select, bug {bug} other {task}}', { kind })
        : t('Select this {kind, select, bug {bug} other {task}}', { kind });
      return {
        entry: { label, icon: SquareMousePointer, group: t('Board') },
        shortcut: 'select',
        run: () => selection.set([id], !isSelected, false),
      };
    });
    const allIds = cards.map(({ id }) => id);
    const selectAll: Command = {
      entry: {
        label: t('Select all {kind, select, bug {bugs} other {tasks}} on screen', { kind }),
        icon: CheckCheck,
        group: t('Board'),
      },
      shortcut: 'selectAll',
      run: () => selection.set(allIds, true, false),
    };
    return [...changes, ...toggles, selectAll, ...movements()];
  });

  const controlFor = (action: CardAction<Item>): ReactNode => {
    const { button, options } = action;
    const pick = (value?: string): void => apply(action, selected, value);
    if (!button) return null;
    return options ? (
      <Picker key={button} label={button} options={options} chosen={[]} onPick={pick}>
        <Button>{button}</Button>
      </Picker>
    ) : (
      <Button key={button} onClick={() => pick()}>
        {button}
      </Button>
    );
  };
  const [pickers, buttons] = [true, false].map((hasOptions) =>
    actions.filter(({ options }) => !!options === hasOptions),
  );

  const asked = actions.find(({ command }) => command === asking?.command);
  const [first, ...others] = among(asking?.ids ?? []);
  // A push has removed the cards.
  if (asking && !first) setAsking(undefined);
  return (
    <>
      <SelectedIds value={canWork ? selection.ids : null}>{props.children}</SelectedIds>
      {selected.length > 0 && (
        <BulkBar
          label={t('Change the selected {kind, select, bug {bugs} other {tasks}}', { kind })}
          count={selected.length}
          onClear={selection.clear}
        >
          {pickers?.map(controlFor)}
          {props.controlsFor(selected)}
          {buttons?.map(controlFor)}
        </BulkBar>
      )}
      {asking && asked?.options && first && (
        <ChoiceDialog
          label={asked.button ?? asked.command}
          subject={subjectOf([first, ...others], kind)}
          options={asked.options}
          chosen={others.length === 0 ? (asked.valuesOf?.(first) ?? []) : []}
          onClose={() => setAsking(undefined)}
          onPick={(value) => {
            setAsking(undefined);
            apply(asked, [first, ...others], value);
          }}
        />
      )}
    </>
  );
}
