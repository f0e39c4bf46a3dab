import { msg } from '../../contract/messages';
import { personWithId } from '../../platform/access/person';
import { RecordSource } from '../../platform/database/record-source';
import { RichRecordSource } from '../../platform/database/rich-record-source';
import { sql } from '../../platform/database/sql';
import { PROJECT_LINK } from '../projects/project-sql';
import { goalColumnsOf } from '../week-goals/week-goal.presenter';
import type { Blocker } from './blockers.dto';
import type { Step } from './steps.dto';

export const BLOCKERS = new RichRecordSource<Blocker>({
  what: msg('Blocker'),
  id: sql`b.id`,
  columns: sql`b.id, b.version, b.created_at, b.updated_at, b.created_by, b.project_id, b.name,
    b.priority, b.status, b.expected_solve_date, ${goalColumnsOf(sql`b.week_goal_id`)},
    ${PROJECT_LINK} AS project, ${personWithId(sql`b.created_by`)} AS created_by_info,
    (SELECT count(*) FROM blocker_steps WHERE blocker_id = b.id AND deleted_at IS NULL) AS total_steps`,
  text: { field: 'description', column: sql`b.description` },
  from: sql`blockers b JOIN projects p ON p.id = b.project_id`,
  exists: sql`b.deleted_at IS NULL`,
});

export const STEPS = new RecordSource<Step>({
  what: msg('Step'),
  id: sql`s.id`,
  columns: sql`s.id, s.version, s.created_at, s.updated_at, s.project_id, s.blocker_id, s.name,
    ${personWithId(sql`s.created_by`)} AS created_by`,
  from: sql`blocker_steps s JOIN projects p ON p.id = s.project_id`,
  exists: sql`s.deleted_at IS NULL`,
});
