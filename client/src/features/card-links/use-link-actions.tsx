import { FolderInput, Waypoints } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '@contract/message-text';
import { lazyAndPreloaded } from '@/lib/lazy';
import type { Card, CardAction } from '../records/use-card-runner';
import { type SideName, SIDE_OPTIONS } from '../relations/relation-sides';

const RelateDialog = lazyAndPreloaded(() => import('../relations/RelateDialog'));
const MoveProjectModal = lazyAndPreloaded(() => import('../project-moves/MoveProjectModal'));

interface Linkable extends Card {
  project_id: string;
  parent_id?: string | null;
}

export interface CardActionSet<Item> {
  actions: CardAction<Item>[];
  /** To be rendered: what the actions open. */
  dialogs: ReactNode;
  moveToProject: (record: Item) => void;
}

/** Relating one task or bug to another, and moving it to another project. */
export function useLinkActions<Item extends Linkable>(onMoved?: () => void): CardActionSet<Item> {
  const [relating, setRelating] = useState<{ record: Item; side: SideName }>();
  const [moving, setMoving] = useState<Item>();
  return {
    moveToProject: setMoving,
    actions: [
      {
        command: t('Add a relation…'),
        icon: Waypoints,
        shortcut: 'relate',
        appliesTo: (cards) => cards.length === 1,
        options: SIDE_OPTIONS,
        apply: ([record], side) => setRelating(record && { record, side: side as SideName }),
      },
      {
        command: t('Move to another project…'),
        icon: FolderInput,
        appliesTo: (cards) => cards.length === 1 && !cards[0]?.parent_id,
        apply: ([record]) => setMoving(record),
      },
    ],
    dialogs: (
      <>
        {relating && <RelateDialog {...relating} onClose={() => setRelating(undefined)} />}
        {moving && (
          <MoveProjectModal
            record={moving}
            onMoved={onMoved}
            onClose={() => setMoving(undefined)}
          />
        )}
      </>
    ),
  };
}
