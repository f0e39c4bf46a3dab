import { CircleDot, SignalHigh, Trash2, UserRound, UserRoundCheck } from 'lucide-react';
import { useStudio } from '@/lib/studio';
import { useProject } from '../projects/project-context';
import type { CardAction } from './CardActions';

type ActionLabels = Pick<CardAction<never>, 'command' | 'button' | 'icon' | 'shortcut'>;

/** The labels, icons and shortcuts of the actions that every board has. */
export const COMMON_ACTIONS = {
  status: { command: 'Change the status…', button: 'Status', icon: CircleDot, shortcut: 'status' },
  assign: { command: 'Assign…', button: 'Assignee', icon: UserRound, shortcut: 'assign' },
  priority: {
    command: 'Change the priority…',
    button: 'Priority',
    icon: SignalHigh,
    shortcut: 'priority',
  },
  remove: { command: 'Delete…', icon: Trash2, shortcut: 'remove' },
} satisfies Record<string, ActionLabels>;

/** Gives no action to someone who cannot be assigned in this project. */
export function useAssignToMe<Item>(assign: CardAction<Item>['apply']): CardAction<Item>[] {
  const { me } = useStudio();
  if (!useProject().contributors.some(({ id }) => id === me.id)) return [];
  return [
    {
      command: 'Assign to me',
      icon: UserRoundCheck,
      shortcut: 'assignToMe',
      apply: (cards) => assign(cards, me.id),
    },
  ];
}
