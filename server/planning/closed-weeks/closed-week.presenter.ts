import { RecordSource } from '../../platform/database/record-source';
import { jsonList, sql } from '../../platform/database/sql';
import { TASK_CODE } from '../../work/tasks/task.presenter';
import { carriedOutOf } from './carried-sql';
import type { ClosedWeek } from './closed-weeks.dto';

const CARRIED = jsonList(
  sql`json_build_object('id', t.id, 'name', t.name, 'prefix_code', ${TASK_CODE}, 'status', t.status,
        'estimate_hour', t.estimate_hour, 'week_goal_id', carried.week_goal_id)`,
  carriedOutOf(sql`c.week_time_id`),
  sql`t.number`,
);

export const CLOSED_WEEKS = new RecordSource({
  what: 'Closed week',
  id: sql`c.id`,
  columns: sql`c.id, c.week_time_id, ${CARRIED} AS carried`,
  from: sql`closed_weeks c JOIN projects p ON p.id = c.project_id`,
  exists: sql`TRUE`,
  present: (week: ClosedWeek) => week,
});
