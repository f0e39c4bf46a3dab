import type { WeekOfProject } from '../../planning/project-week.dto';
import { PERSON_JSON } from '../../platform/access/person';
import { RecordSource } from '../../platform/database/record-source';
import { type Sql, sql } from '../../platform/database/sql';
import type { Feedback } from './feedback.dto';

export const FEEDBACK_TABLES = sql`weekly_feedback f JOIN members m ON m.id = f.created_by JOIN projects p ON p.id = f.project_id`;

export const FEEDBACK = new RecordSource({
  what: 'Feedback',
  id: sql`f.id`,
  columns: sql`f.id, ${PERSON_JSON} AS member, f.feedback, f.rating`,
  from: FEEDBACK_TABLES,
  exists: sql`TRUE`,
  present: (feedback: Feedback) => feedback,
});

export const givenFor = ({ project_id, week_time_id }: WeekOfProject): Sql =>
  sql`f.project_id = ${project_id} AND f.week_time_id = ${week_time_id}`;
