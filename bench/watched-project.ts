import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { shiftWeek } from '../server/contract/dates';
import { hashToken, newToken } from '../server/platform/access/tokens';
import { call } from './http';
import { THIS_WEEK } from './seeded-studio';
import type { BenchStudio } from './studio';

export interface WatchedProject {
  projectId: string;
  taskId: string;
  tokens: string[];
}

/** A project with a goal and an assigned task, and signed-in members to watch it. */
export async function seedWatchedProject(
  { url, databaseUrl, adminId, adminToken }: BenchStudio,
  watchers: number,
  assignee: 'admin' | 'watcher',
): Promise<WatchedProject> {
  const create = async (path: string, body: object): Promise<string> =>
    (await call<{ id: string }>('POST', `${url}/v1/${path}`, adminToken, body)).id;

  const database = new pg.Client(databaseUrl);
  await database.connect();
  const watcherTokens = Array.from({ length: watchers }, newToken);
  const memberIds = watcherTokens.map(() => crypto.randomUUID());
  await database.query(
    `WITH watchers AS (SELECT * FROM unnest($1::uuid[], $2::bytea[]) AS watcher (id, token_hash)),
     added AS (
       INSERT INTO members (id, name, email, type, is_admin, level, status)
       SELECT id, 'Watcher', id || '@bench.example', 'Member', false, 'Personal', 'Active' FROM watchers
     )
     INSERT INTO sessions SELECT id, id, token_hash, now(), now() + interval '1 day' FROM watchers`,
    [memberIds, watcherTokens.map(hashToken)],
  );

  const project_id = await create('projects', {
    name: 'Benchmark',
    member_ids: memberIds.slice(0, 10),
  });
  const week_goal_id = await create('week-goals', {
    project_id,
    name: 'Goal',
    type: 'GOAL',
    week_time_id: THIS_WEEK,
  });
  const fields = {
    project_id,
    week_goal_id,
    member_ids: [assignee === 'admin' ? adminId : memberIds[0]],
    estimate_hour: 4,
    // Far enough off that no reminder arrives in mid-run.
    deadline: shiftWeek(THIS_WEEK, 2),
  };
  const taskId = await create('week-goal-tasks', { ...fields, name: 'Task' });

  // Autovacuum would do this within a minute, in mid-run.
  await database.query('ANALYZE');
  while ((await database.query('SELECT FROM deliveries')).rowCount) await sleep(50);
  await database.end();
  return { projectId: project_id, taskId, tokens: watcherTokens };
}
