/** Each reads from the first record to the second: it blocks, duplicates or relates to that one. */
export const RELATION_TYPES = ['BLOCKS', 'DUPLICATES', 'RELATES'] as const;
export type RelationType = (typeof RELATION_TYPES)[number];

/** The records that a relation changes. Whoever works in the project of one of them may add or remove it. */
export function affectedBy<End>(type: RelationType, from: End, to: End): End[] {
  return { BLOCKS: [to], DUPLICATES: [from], RELATES: [from, to] }[type];
}
