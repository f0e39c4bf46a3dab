import { createHash } from 'node:crypto';

/** Choices that follow from a seed. The timing of processes does not, so a rerun may still differ. */
export function randomFrom(seed: string) {
  let turn = 0;
  const below = (limit: number) =>
    createHash('sha256').update(`${seed} ${turn++}`).digest().readUInt32BE() % limit;
  return {
    below,
    oneOf: (items) => items[below(items.length)],
    shuffled: (items) =>
      items
        .map((item) => [below(1e9), item])
        .sort(([a], [b]) => a - b)
        .map(([, item]) => item),
  };
}
