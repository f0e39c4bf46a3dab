import { writeOptimistically, writeTogether } from '@/lib/live/optimistic';

const cache = { expectAnswer: () => () => undefined };
const task = (id, fields = {}) => ({ id, version: 1, ...fields });
const update = (record, patch = { name: 'New' }) => ({ kind: 'task', op: 'update', record, patch });
const create = (record) => ({ kind: 'task', op: 'create', record });
const turn = () => new Promise(setImmediate);

/** Whether `start` sends its request while that of `earlier` has no answer. It must once that has failed. */
async function isSentBeside(earlier, start) {
  let fail;
  const slow = writeOptimistically(
    cache,
    earlier,
    () => new Promise((_resolve, reject) => (fail = reject)),
  );
  const sent = jest.fn();
  const later = start(sent);
  await turn();
  const isSent = sent.mock.calls.length > 0;
  fail(new Error('Refused'));
  await Promise.all([slow.catch(() => undefined), later]);
  expect(sent).toHaveBeenCalledTimes(1);
  return isSent;
}

it.each([
  ['another task', update(task('a')), update(task('b')), true],
  ['an edit beside a creation', create(task('a')), update(task('b')), true],
  ['the same task', update(task('a')), update(task('a')), false],
  ['a sub-task of it', create(task('a')), update(task('b', { parent_id: 'a' })), false],
  ['its parent', update(task('b', { parent_id: 'a' })), update(task('a')), false],
  [
    'a move to that goal',
    { ...update(task('g')), kind: 'goal' },
    update(task('b'), { week_goal_id: 'g' }),
    false,
  ],
  ['a second creation', create(task('a')), create(task('b')), false],
  [
    'a second drag',
    update(task('a'), { position: 'a1' }),
    update(task('b'), { position: 'a2' }),
    false,
  ],
])('a slow write and then %s', async (_name, earlier, later, isSent) => {
  const start = (sent) => writeOptimistically(cache, later, async () => sent() ?? later.record);
  expect(await isSentBeside(earlier, start)).toBe(isSent);
});

it('holds a bulk write back for any of its records', async () => {
  const edits = [{ record: task('b') }, { record: task('a') }];
  const start = (sent) =>
    writeTogether(cache, { kind: 'task', op: 'update' }, edits, async () => sent() ?? []);
  expect(await isSentBeside(update(task('a')), start)).toBe(false);
  expect(await isSentBeside(update(task('c')), start)).toBe(true);
});
