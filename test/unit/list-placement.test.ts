import fc from 'fast-check';
import { placeInList } from '@/lib/live/list-placement';

const rules = {
  matches: (item) => item.isIn,
  compare: (a, b) => a.rank - b.rank || a.id.localeCompare(b.id),
};
const listOf = (world) => [...world.values()].filter(rules.matches).sort(rules.compare);

const step = fc.record({
  id: fc.constantFrom(...'abcdefghijkl'),
  isIn: fc.boolean(),
  rank: fc.nat(20),
  isDeletion: fc.nat(5).map((n) => n === 0),
});

describe('placing pushed records in a list', () => {
  it('always holds the true start of the list and its total, or says that it is stale', () => {
    const holds = (steps, size) => {
      const world = new Map();
      const read = () => ({ data: listOf(world).slice(0, size), total: listOf(world).length });
      let page = read();

      for (const [index, { isDeletion, ...fields }] of steps.entries()) {
        const was = world.get(fields.id);
        const isGone = isDeletion && was;
        const data = { ...(isGone ? was : fields), version: index + 1 };
        if (isGone) world.delete(data.id);
        else world.set(data.id, data);

        const placed = placeInList(
          page,
          {
            kind: 'task',
            id: data.id,
            op: isGone ? 'delete' : 'upsert',
            data,
            was: isGone ? undefined : was,
          },
          rules,
        );
        expect(placed.data.data).toEqual(listOf(world).slice(0, placed.data.data.length));
        expect(placed.data.total).toBe(listOf(world).length);
        page = placed.isStale ? read() : placed.data;
      }
    };
    fc.assert(
      fc.property(fc.array(step, { maxLength: 60 }), fc.integer({ min: 1, max: 12 }), holds),
      { seed: 11, numRuns: 1000 },
    );
  });

  it('ignores a record older than the one that it holds', () => {
    const page = { data: [{ id: 'a', version: 3, isIn: true, rank: 1 }], total: 1 };
    const older = {
      kind: 'task',
      id: 'a',
      op: 'upsert',
      data: { id: 'a', version: 2, isIn: false, rank: 1 },
    };
    expect(placeInList(page, older, rules).data).toBe(page);
  });
});
