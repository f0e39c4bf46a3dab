import { msg } from '../../contract/messages';
import { personWithId } from '../../platform/access/person';
import { RecordSource } from '../../platform/database/record-source';
import { jsonList, sql } from '../../platform/database/sql';
import { hasContributor, IS_RUNNING, PROJECT_LINK } from '../projects/project-sql';
import { ASSIGNEES, TASK_CODE } from '../tasks/task.presenter';
import type { Process, ProcessRun } from './processes.dto';

const PARTICIPANTS = jsonList(
  sql`json_build_object('member_id', m.id, 'member_name', m.name, 'member_avatar', m.avatar,
        'working_hours', pp.working_hours, 'deliver_label', pp.deliver_label,
        'is_active', m.status = 'Active' AND m.type <> 'Client' AND (p.id IS NULL OR (${hasContributor(sql`m.id`)}) IS TRUE))`,
  sql`process_participants pp JOIN members m ON m.id = pp.member_id WHERE pp.process_id = w.id`,
  sql`pp.ordinal`,
);

export const PROCESSES = new RecordSource<Process>({
  what: msg('Working process'),
  id: sql`w.id`,
  columns: sql`w.id, w.version, w.created_at, w.updated_at, w.name, w.project_id, w.owner_id,
    w.frequency, w.interval, w.day_of_week, w.next_run_date, w.next_run_date IS NOT NULL AS is_running,
    (SELECT max(date) FROM process_runs WHERE process_id = w.id) AS previous_run_date,
    (SELECT max(date) FROM process_runs WHERE process_id = w.id AND started_by IS NULL) AS previous_scheduled_date,
    p.id IS NOT NULL AND NOT (${IS_RUNNING}) AS is_resting, ${personWithId(sql`w.owner_id`)} AS owner,
    CASE WHEN p.id IS NOT NULL THEN ${PROJECT_LINK} END AS project,
    ${PARTICIPANTS} AS participants`,
  from: sql`working_processes w LEFT JOIN projects p ON p.id = w.project_id`,
  exists: sql`w.deleted_at IS NULL AND p.deleted_at IS NULL`,
});

const RUN_TASKS = jsonList(
  sql`json_build_object('id', t.id, 'name', t.name, 'prefix_code', ${TASK_CODE}, 'status', t.status,
        'estimate_hour', t.estimate_hour, 'assignees', ${ASSIGNEES})`,
  sql`tasks t WHERE t.id = ANY(r.task_ids) AND t.project_id = p.id AND t.deleted_at IS NULL`,
  sql`t.number`,
);

export const RUNS = new RecordSource<ProcessRun>({
  what: msg('Run'),
  id: sql`r.id`,
  columns: sql`r.id, r.date, r.project_id, ${personWithId(sql`r.started_by`)} AS started_by,
    (SELECT json_build_object('id', id, 'name', name) FROM week_goals WHERE id = r.goal_id AND deleted_at IS NULL) AS goal,
    ${RUN_TASKS} AS tasks, cardinality(r.task_ids) AS total_tasks`,
  from: sql`process_runs r JOIN projects p ON p.id = r.project_id`,
  exists: sql`p.deleted_at IS NULL`,
});
