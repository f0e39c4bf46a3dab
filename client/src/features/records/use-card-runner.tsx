import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LIMITS } from '@contract/limits';
import { t } from '@contract/message-text';
import type { Command } from '@/lib/commands';
import type { ShortcutName } from '@/lib/shortcuts';
import { toast } from '@/lib/toasts';
import { ChoiceDialog } from '@/ui/ChoiceDialog';
import type { Option } from '@/ui/Option';
import { type CardKind, subjectOf } from './updated-text';

export interface Card {
  id: string;
  prefix_code: string;
}

/** An action on some cards, or on the record of an open drawer. */
export interface CardAction<Item> {
  /** Its label in the palette and the right-click menu. */
  command: string;
  /** Its label on the selection bar, if it is shown there. */
  button?: string;
  icon: LucideIcon;
  shortcut?: ShortcutName;
  /** By default it applies to any cards. */
  appliesTo?: (cards: Item[]) => boolean;
  /** If set, the user picks one of these first. */
  options?: Option[] | ((cards: Item[]) => Option[]);
  optionFor?: (typed: string) => Option | undefined;
  valuesOf?: (card: Item) => string[];
  apply: (cards: Item[], value: string) => void;
}

export const optionsOf = <Item,>({ options = [] }: CardAction<Item>, cards: Item[]): Option[] =>
  Array.isArray(options) ? options : options(cards);

/** The values that all the cards have. */
export const chosenIn = <Item,>({ valuesOf }: CardAction<Item>, cards: Item[]): string[] =>
  cards
    .map((card) => valuesOf?.(card) ?? [])
    .reduce((shared, own) => shared.filter((value) => own.includes(value)));

export interface CardRunner<Item> {
  actionsFor: (targets: Item[]) => CardAction<Item>[];
  commandsFor: (targets: Item[]) => Command[];
  apply: (action: CardAction<Item>, targets: Item[], value?: string) => void;
  /** To be rendered: the picker, while an action waits for a choice. */
  dialog: ReactNode;
}

/** `cards` are all that actions may be run on, as they are now. */
export function useCardRunner<Item extends Card>(
  kind: CardKind,
  cards: Item[],
  actions: CardAction<Item>[],
): CardRunner<Item> {
  const [asking, setAsking] = useState<{ command: string; ids: string[] }>();

  const apply: CardRunner<Item>['apply'] = (action, targets, value = '') => {
    if (targets.length <= LIMITS.bulkItems) return action.apply(targets, value);
    const max = LIMITS.bulkItems;
    toast(
      t(
        'At most {max} {kind, select, bug {bugs} task {tasks} other {items}} can be changed at once',
        { max, kind },
      ),
      'error',
    );
  };
  const actionsFor = (targets: Item[]): CardAction<Item>[] =>
    actions.filter(({ appliesTo }) => targets.length > 0 && (appliesTo?.(targets) ?? true));

  const asked = actions.find(({ command }) => command === asking?.command);
  const askedAbout = cards.filter(({ id }) => asking?.ids.includes(id));
  // A push has removed the cards.
  if (asking && askedAbout.length === 0) setAsking(undefined);

  return {
    apply,
    actionsFor,
    commandsFor: (targets) =>
      actionsFor(targets).map((action) => ({
        entry: { label: action.command, icon: action.icon, group: subjectOf(targets, kind) },
        shortcut: action.shortcut,
        takesTyping: !!action.options,
        run: () =>
          action.options
            ? setAsking({ command: action.command, ids: targets.map(({ id }) => id) })
            : apply(action, targets),
      })),
    dialog: asked && askedAbout.length > 0 && (
      <ChoiceDialog
        label={asked.button ?? asked.command.replace('…', '')}
        subject={subjectOf(askedAbout, kind)}
        options={optionsOf(asked, askedAbout)}
        optionFor={asked.optionFor}
        chosen={chosenIn(asked, askedAbout)}
        onClose={() => setAsking(undefined)}
        onPick={(value) => {
          setAsking(undefined);
          apply(asked, askedAbout, value);
        }}
      />
    ),
  };
}
