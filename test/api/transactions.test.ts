import { DataSource } from 'typeorm';
import { query, sql } from '../../server/platform/database/sql';
import { pipelined, transact } from '../../server/platform/database/transaction';
import { useStudio } from '../support/studio';

const studio = useStudio();
beforeAll(() => studio.sql('CREATE TABLE notes (id integer PRIMARY KEY)'));
afterEach(() => studio.sql('DELETE FROM notes'));

const inTransaction = (body) => transact(studio.app.get(DataSource), body);
const insert = (id: number) => sql`INSERT INTO notes VALUES (${id})`.prepared();
const stored = async () =>
  (await studio.sql('SELECT id FROM notes ORDER BY id')).map(({ id }) => id);

it('runs statements that are sent together in their order', async () => {
  const count = sql`SELECT count(*) FROM notes`;
  await inTransaction(async ({ manager, commitWith }) => {
    const [before, , after] = await pipelined(
      query(manager, count),
      query(manager, insert(1)),
      query(manager, count),
    );
    expect([before, after]).toEqual([[{ count: 0 }], [{ count: 1 }]]);
    await commitWith([insert(2)]);
  });
  expect(await stored()).toEqual([1, 2]);
});

it('stores nothing, and says why, if a statement that goes with the commit fails', async () => {
  const writing = inTransaction(async ({ manager, commitWith }) => {
    await query(manager, insert(1));
    await commitWith([insert(1), insert(2)]);
  });
  await expect(writing).rejects.toThrow('duplicate key');
  expect(await stored()).toEqual([]);

  await inTransaction(({ commitWith }) => commitWith([insert(3)]));
  expect(await stored()).toEqual([3]);
});

it('never reports a commit that PostgreSQL turned into a rollback', async () => {
  const writing = inTransaction(async ({ manager, commitWith }) => {
    await query(manager, insert(1));
    await query(manager, insert(1)).catch(() => undefined);
    await commitWith([]);
  });
  await expect(writing).rejects.toThrow('swallowed');
  expect(await stored()).toEqual([]);
});

it('lets no step outlive the rollback that another one causes', async () => {
  let slowStep;
  const writing = inTransaction(({ manager }) => {
    slowStep = query(manager, sql`SELECT pg_sleep(0.05)`).then(() => query(manager, insert(1)));
    return pipelined(Promise.reject(new Error('Refused')), slowStep);
  });
  await expect(writing).rejects.toThrow('Refused');
  await slowStep;
  expect(await stored()).toEqual([]);
});
