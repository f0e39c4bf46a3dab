import { CircleDot, SignalHigh, Trash2, UserRound, UserRoundCheck } from 'lucide-react';
import { t } from '@contract/message-text';
import { useStudio } from '@/lib/studio';
import { useProject } from '../projects/project-context';
import type { CardAction } from './CardActions';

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
  priority: {
    command: t('Change the priority…'),
    button: t('Priority'),
    icon: SignalHigh,
    shortcut: 'priority',
  },
  remove: { command: t('Delete…'), icon: Trash2, shortcut: 'remove' },
} satisfies Record<string, ActionLabels>;

/** Gives no action to someone who cannot be assigned in this project. */
export function useAssignToMe<Item>(assign: CardAction<Item>['apply']): CardAction<Item>[] {
  const { me } = useStudio();
  if (!useProject().contributors.some(({ id }) => id === me.id)) return [];
  return [
    {
      command: t('Assign to me'),
      icon: UserRoundCheck,
      shortcut: 'assignToMe',
      apply: (cards) => assign(cards, me.id),
    },
  ];
}
