import { t } from '@contract/message-text';
import type { RelationType } from '@contract/relations';

/** A relation as one of its records sees it. */
export interface Side {
  type: RelationType;
  /** That record is the relation's first. */
  isFrom: boolean;
  label: string;
}

export const SIDES = {
  blockedBy: { type: 'BLOCKS', isFrom: false, label: t('Blocked by') },
  blocks: { type: 'BLOCKS', isFrom: true, label: t('Blocks') },
  duplicateOf: { type: 'DUPLICATES', isFrom: true, label: t('Duplicate of') },
  duplicatedBy: { type: 'DUPLICATES', isFrom: false, label: t('Duplicated by') },
  relatedTo: { type: 'RELATES', isFrom: true, label: t('Related to') },
} satisfies Record<string, Side>;

export type SideName = keyof typeof SIDES;

export const SIDE_OPTIONS = Object.entries(SIDES).map(([value, { label }]) => ({
  value: value as SideName,
  label: `${label}…`,
}));
