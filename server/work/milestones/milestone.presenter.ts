import { RecordSource } from '../../platform/database/record-source';
import { withInstants } from '../../platform/database/record.entity';
import { sql } from '../../platform/database/sql';
import { COUNTS_IN_MILESTONE } from '../week-goals/week-goal.presenter';
import type { Milestone } from './milestones.dto';

const OWN_GOALS = sql`week_goals g
  WHERE milestone_id = ms.id AND deleted_at IS NULL AND ${COUNTS_IN_MILESTONE}`;

export const MILESTONES = new RecordSource({
  what: 'Milestone',
  id: sql`ms.id`,
  columns: sql`ms.id, ms.version, ms.created_at, ms.updated_at, ms.project_id, ms.name, ms.due_date,
    (SELECT count(*) FROM ${OWN_GOALS}) AS total_goals,
    (SELECT count(*) FROM ${OWN_GOALS} AND status = 'COMPLETED') AS completed_goals`,
  from: sql`milestones ms JOIN projects p ON p.id = ms.project_id`,
  exists: sql`ms.deleted_at IS NULL`,
  present: withInstants<Milestone>,
});
