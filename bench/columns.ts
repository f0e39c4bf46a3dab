import { setTimeout as sleep } from 'node:timers/promises';
import { descriptionOf } from './descriptions';
import { call } from './http';
import { THIS_WEEK } from './seeded-studio';
import type { BenchStudio } from './studio';

export const LONG_COLUMN = 5000;
/** So many at the top of a column have descriptions. It is also what one call creates. */
const DESCRIBED = 250;

/** Where a new task goes: this week's To do column, under one goal. */
export interface Column {
  project_id: string;
  week_goal_id: string;
}

export async function untilDelivered({ database }: BenchStudio): Promise<void> {
  while ((await database.query('SELECT FROM deliveries LIMIT 1')).rowCount) await sleep(10);
}

/** A new project, with this many tasks in one column. */
export async function addColumn(
  { url, adminToken }: BenchStudio,
  member_ids: string[],
  tasks: number,
): Promise<Column> {
  const create = async (path: string, body: object): Promise<string> =>
    (await call<{ id: string }>('POST', `${url}/v1/${path}`, adminToken, body)).id;

  const project_id = await create('projects', { name: 'Column', member_ids });
  const goal = { project_id, name: 'Goal', type: 'GOAL', week_time_id: THIS_WEEK };
  const column = { project_id, week_goal_id: await create('week-goals', goal) };
  for (let done = 0; done < tasks; done += DESCRIBED) {
    const items = Array.from({ length: Math.min(DESCRIBED, tasks - done) }, (_, index) => ({
      ...column,
      name: `Task ${done + index + 1}${' with a longer name'.repeat(index % 3)}`,
      member_id: member_ids[index % member_ids.length],
      description: done === 0 ? descriptionOf(index) : undefined,
      estimate_hour: 4,
    }));
    await create('week-goal-tasks/bulk-create', { items });
  }
  return column;
}
