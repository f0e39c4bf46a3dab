import type { ReactNode } from 'react';
import { useCommands } from '@/lib/commands';
import type { CardKind } from './updated-text';
import { type CardAction, type Card, useCardRunner } from './use-card-runner';

interface DrawerCommandsProps<Item> {
  kind: CardKind;
  record: Item;
  actions: CardAction<Item>[];
}

/** Gives a drawer the shortcuts and palette commands that its card has on a board. */
export function DrawerCommands<Item extends Card>({
  kind,
  record,
  actions,
}: DrawerCommandsProps<Item>): ReactNode {
  const runner = useCardRunner(kind, [record], actions);
  useCommands(() =>
    runner.commandsFor([record]).map((command) => ({ ...command, worksOverDrawers: true })),
  );
  return runner.dialog;
}
