import { setTimeout as sleep } from 'node:timers/promises';
import { WriteQueue } from '../../server/platform/unit-of-work/write-queue';
import { until } from '../support/until';

/** A queue whose groups end only when `finish` is called. */
function heldQueue(patienceMs?: number) {
  const [groups, ends] = [[], []];
  const queue = new WriteQueue((writes) => {
    groups.push(writes.map(({ name }) => name));
    return new Promise((resolve) => ends.push(resolve));
  }, patienceMs);
  const add = (key, name, group?) => {
    const write = { name, reject: jest.fn() };
    queue.add(key, write, group);
    return write;
  };
  const finish = async () => {
    ends.shift()();
    await new Promise(setImmediate);
  };
  return { queue, groups, add, finish };
}

it('runs keys side by side, and within a key groups what waited, oldest first', async () => {
  const { queue, groups, add, finish } = heldQueue();
  const creates = {};
  add('shop', 'a', creates);
  add('shop', 'b', creates);
  add('shop', 'c');
  add('shop', 'd', creates);
  add('bank', 'e', creates);
  expect(groups).toEqual([['a'], ['e']]);
  for (let step = 0; step < 4; step++) await finish();
  expect(groups.slice(2)).toEqual([['b', 'd'], ['c']]);
  expect(queue.isIdle).toBe(true);
});

it('refuses a write that has waited too long, and never runs it', async () => {
  const { groups, add, finish } = heldQueue(20);
  const running = add('shop', 'stuck');
  const late = add('shop', 'late');
  await until(() => expect(late.reject).toHaveBeenCalled());
  const inTime = add('shop', 'in time');
  await finish();
  await sleep(40);
  expect(late.reject.mock.calls.map(([error]) => error.getStatus())).toEqual([503]);
  expect([running, inTime].flatMap(({ reject }) => reject.mock.calls)).toEqual([]);
  expect(groups).toEqual([['stuck'], ['in time']]);
});
