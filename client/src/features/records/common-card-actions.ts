import type { Option } from '@/ui/Option';
import {
  CalendarDays,
  CircleDot,
  Link2,
  SignalHigh,
  Tag,
  Timer,
  Trash2,
  UserRound,
  UserRoundCheck,
} from 'lucide-react';
import { t } from '@contract/message-text';
import { type Phrase } from '@contract/messages';
import { useStudio } from '@/lib/studio';
import { useProject } from '../projects/project-context';
import type { Card, CardAction } from './use-card-runner';
import { copyLink } from '@/lib/clipboard';
import { formatHours } from '@/lib/format';
import { type Day, formatDay, mondayOf, shiftDay } from '@contract/dates';
import { readNumber } from '@contract/numbers';
import { codePath } from '@contract/pages';

type ActionLabels = Pick<CardAction<never>, 'command' | 'button' | 'icon' | 'shortcut'>;

/** The labels, icons and shortcuts of the actions that every board has. */
export const COMMON_ACTIONS = {
  status: {
    command: t('Change the status…'),
    button: t('Status'),
    icon: CircleDot,
    shortcut: 'status',
  },
  assign: { command: t('Assign…'), button: t('Assignee'), icon: UserRound, shortcut: 'assign' },
  assignToMe: { command: t('Assign to me'), icon: UserRoundCheck, shortcut: 'assignToMe' },
  priority: {
    command: t('Change the priority…'),
    button: t('Priority'),
    icon: SignalHigh,
    shortcut: 'priority',
  },
  tags: { command: t('Change the tags…'), button: t('Tags'), icon: Tag, shortcut: 'tags' },
  estimate: { command: t('Change the estimation…'), icon: Timer, shortcut: 'estimate' },
  remove: { command: t('Delete…'), icon: Trash2, shortcut: 'remove' },
} satisfies Record<string, ActionLabels>;

/** Gives no action to someone who cannot be assigned in this project. */
export function useAssignToMe<Item>(assign: CardAction<Item>['apply']): CardAction<Item>[] {
  const { me } = useStudio();
  if (!useProject().contributors.some(({ id }) => id === me.id)) return [];
  return [{ ...COMMON_ACTIONS.assignToMe, apply: (cards) => assign(cards, me.id) }];
}

/** Nearby days. The selection bar and the drawer have a calendar for the others. */
export function dueDateAction<Item>(
  today: Day,
  apply: CardAction<Item>['apply'],
): CardAction<Item> {
  const friday = shiftDay(mondayOf(today), 4);
  const days: [Day, string][] = [
    [today, t('Today')],
    [shiftDay(today, 1), t('Tomorrow')],
    [friday, t('Friday')],
    [shiftDay(friday, 3), t('Next Monday')],
    [shiftDay(friday, 7), t('Next Friday')],
  ];
  const options = days
    .filter(([day], index) => day >= today && days.findIndex(([other]) => other === day) === index)
    .map(([value, label]) => ({ value, label, hint: formatDay(value) }));
  return {
    command: t('Change the due date…'),
    icon: CalendarDays,
    shortcut: 'due',
    options,
    apply,
  };
}

const hoursOption = (hours: number): Option => ({
  value: String(hours),
  label: formatHours(hours),
});

/** Each is one digit, so that typing 1 cannot pick 16. Any other number can be typed. */
export const ESTIMATE_CHOICES: Pick<CardAction<unknown>, 'options' | 'optionFor'> = {
  options: [1, 2, 4, 8].map(hoursOption),
  optionFor: (typed) => {
    const { value } = readNumber(typed);
    return value && value > 0 ? hoursOption(value) : undefined;
  },
};

export const copyLinkAction = <Item extends Card>(
  nounOf: (card: Item) => Phrase,
): CardAction<Item> => ({
  command: t('Copy link'),
  icon: Link2,
  shortcut: 'copyLink',
  appliesTo: (cards) => cards.length === 1,
  apply: ([card]) => card && void copyLink(codePath(card.prefix_code), nounOf(card)),
});
