import { lazy } from '@/lib/lazy';
import { CheckCheck, SquareMousePointer } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { t } from '@contract/message-text';
import { type Command, useCommands } from '@/lib/commands';
import type { Selection } from '@/lib/use-selection';
import { BulkBar } from '@/ui/BulkBar';
import { Button } from '@/ui/Button';
import {
  activeCard,
  cardAround,
  focusAcross,
  focusAlong,
  focusedCard,
  keepActive,
  useActiveCard,
  useFocusKeptOnCards,
} from '@/ui/card-focus';
import { Picker } from '@/ui/Picker';
import { SelectedIds } from '@/ui/SelectMark';
import { type CardKind } from './updated-text';
import { type CardAction, type Card, useCardRunner, optionsOf, chosenIn } from './use-card-runner';

const CardMenu = lazy(() => import('./CardMenu'));

interface CardActionsProps<Item> {
  kind: CardKind;
  /** Only those on screen: a filter must not leave hidden ones to be changed. */
  cards: Item[];
  selection: Selection;
  actions: CardAction<Item>[];
  /** Extra controls for the selection bar. */
  controlsFor: (selected: Item[]) => ReactNode;
  /** Without it, cards can only be moved through. */
  canChange: boolean;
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

/** Gives a board its keys, its right-click menu, its selection, and the bar that changes what is selected. */
export function CardActions<Item extends Card>(props: CardActionsProps<Item>): ReactNode {
  const { kind, selection, canChange } = props;
  const cards = canChange ? props.cards : [];
  const runner = useCardRunner(kind, cards, props.actions);
  const among = (ids: string[]): Item[] => cards.filter(({ id }) => ids.includes(id));
  const selected = among(selection.ids);

  useSelectingClicks(selection, canChange);
  useFocusKeptOnCards();
  useActiveCard();

  useCommands(() => {
    if (!canChange) return movements();
    const active = among([activeCard()?.dataset.cardId ?? '']);
    const changes = runner.commandsFor(selected.length > 0 ? selected : active).map((command) => ({
      ...command,
      run: () => {
        keepActive(active[0]?.id);
        command.run();
      },
    }));
    const toggles = active.map(({ id }): Command => {
      const isSelected = selection.ids.includes(id);
      const label = isSelected
        ? t('Deselect this {kind, select, bug {bug} task {task} other {item}}', { kind })
        : t('Select this {kind, select, bug {bug} task {task} other {item}}', { kind });
      return {
        entry: { label, icon: SquareMousePointer, group: t('Board') },
        shortcut: 'select',
        run: () => selection.set([id], !isSelected, false),
      };
    });
    const allIds = cards.map(({ id }) => id);
    const selectAll: Command = {
      entry: {
        label: t('Select all {kind, select, bug {bugs} task {tasks} other {items}} on screen', {
          kind,
        }),
        icon: CheckCheck,
        group: t('Board'),
      },
      shortcut: 'selectAll',
      run: () => selection.set(allIds, true, false),
    };
    return [...changes, ...toggles, selectAll, ...movements()];
  });

  const controlFor = (action: CardAction<Item>): ReactNode => {
    const { button, options, optionFor } = action;
    const pick = (value?: string): void => runner.apply(action, selected, value);
    if (!button) return null;
    return options ? (
      <Picker
        key={button}
        label={button}
        options={optionsOf(action, selected)}
        optionFor={optionFor}
        chosen={chosenIn(action, selected)}
        onPick={pick}
      >
        <Button>{button}</Button>
      </Picker>
    ) : (
      <Button key={button} onClick={() => pick()}>
        {button}
      </Button>
    );
  };
  const [pickers, buttons] = [true, false].map((hasOptions) =>
    runner.actionsFor(selected).filter(({ options }) => !!options === hasOptions),
  );

  return (
    <>
      <SelectedIds value={canChange ? selection.ids : null}>{props.children}</SelectedIds>
      {selected.length > 0 && (
        <BulkBar
          label={t('Change the selected {kind, select, bug {bugs} task {tasks} other {items}}', {
            kind,
          })}
          count={selected.length}
          onClear={selection.clear}
        >
          {pickers?.map(controlFor)}
          {props.controlsFor(selected)}
          {buttons?.map(controlFor)}
        </BulkBar>
      )}
      <CardMenu
        commandsFor={(id) =>
          runner.commandsFor(selection.ids.includes(id) ? selected : among([id]))
        }
      />
      {runner.dialog}
    </>
  );
}
