import { ForwardMigration } from './forward-migration';

// A record here is a task or a bug, and may be converted into the other. So it has no foreign key.

const NEW_TABLES = `
  CREATE TABLE share_basis (
    record_id uuid NOT NULL,
    member_id uuid NOT NULL REFERENCES members,
    confirmed_estimate numeric,
    confirmed_portion numeric,
    declined_hours numeric,
    waived_deadline date,
    dated_on date,
    has_own_deadline boolean NOT NULL,
    has_set_repeat boolean NOT NULL,
    has_deleted boolean NOT NULL,
    PRIMARY KEY (record_id, member_id)
  );

  CREATE TABLE record_basis (
    record_id uuid PRIMARY KEY,
    confirmed_estimate numeric,
    default_deadline date,
    fixed_on date,
    reopened_on date,
    former_completion jsonb
  );

  CREATE TABLE misses (
    record_id uuid NOT NULL,
    member_id uuid NOT NULL REFERENCES members,
    deadline date NOT NULL,
    week_time_id date NOT NULL CHECK (extract(isodow FROM week_time_id) = 1),
    hours numeric NOT NULL,
    cause text NOT NULL CHECK (cause IN ('PASSED', 'CARRIED', 'POSTPONED', 'UPHELD')),
    PRIMARY KEY (record_id, member_id, deadline)
  );
  CREATE INDEX ON misses (member_id, week_time_id);
  CREATE INDEX ON misses (week_time_id);

  CREATE TABLE share_confirmations (
    record_id uuid NOT NULL,
    member_id uuid NOT NULL REFERENCES members,
    project_id uuid NOT NULL REFERENCES projects,
    prefix_code text NOT NULL,
    estimate numeric,
    former_estimate numeric,
    former_portion numeric,
    waived_misses jsonb NOT NULL,
    PRIMARY KEY (record_id, member_id)
  );

  CREATE TABLE posted_weeks (
    week_time_id date PRIMARY KEY CHECK (extract(isodow FROM week_time_id) = 1)
  );

  CREATE TABLE posted_lines (
    member_id uuid NOT NULL REFERENCES members,
    week_time_id date NOT NULL REFERENCES posted_weeks,
    record_id uuid NOT NULL,
    kind text NOT NULL CHECK (kind IN ('task', 'bug')),
    name text NOT NULL,
    prefix text NOT NULL,
    number integer NOT NULL,
    project_id uuid NOT NULL REFERENCES projects,
    project_name text NOT NULL,
    hours numeric NOT NULL,
    confirmed_hours numeric NOT NULL,
    due_hours numeric,
    due_date date,
    completed_on date,
    is_completed boolean NOT NULL,
    is_late boolean NOT NULL,
    is_planned boolean NOT NULL,
    is_carried_over boolean NOT NULL,
    PRIMARY KEY (member_id, week_time_id, record_id)
  );
  CREATE INDEX ON posted_lines (record_id) WHERE is_completed;
  CREATE INDEX ON posted_lines (due_date) WHERE is_completed AND due_date > week_time_id + 6;
  CREATE INDEX ON posted_lines (week_time_id) WHERE is_completed AND confirmed_hours < hours;

  CREATE TABLE line_confirmations (
    record_id uuid NOT NULL,
    member_id uuid NOT NULL REFERENCES members,
    entry_id uuid NOT NULL REFERENCES point_entries,
    PRIMARY KEY (record_id, member_id)
  );
  CREATE INDEX ON line_confirmations (entry_id);`;

const RECORDS = `(
  SELECT id, 'task' AS kind, project_id, name, number, deleted_at,
    CASE WHEN status <> 'BACKLOG' THEN week_time_id END AS planned_week, status = 'COMPLETED' AS is_done,
    CASE WHEN status <> 'BACKLOG' THEN deadline END AS deadline,
    coalesce(estimate_hour, (SELECT sum(estimate_hour) FROM tasks WHERE parent_id = t.id AND deleted_at IS NULL), 0) AS hours,
    ARRAY(SELECT member_id FROM task_assignees WHERE task_id = t.id) AS member_ids
  FROM tasks t WHERE parent_id IS NULL
  UNION ALL
  SELECT id, 'bug', project_id, title, number, deleted_at,
    CASE WHEN status <> 'BACKLOG' THEN date_trunc('week', deadline::timestamp)::date END, status = 'RESOLVED',
    CASE WHEN status <> 'BACKLOG' THEN deadline END, estimate_hour, array_remove(ARRAY[member_id], NULL)
  FROM bugs)`;

/** Each member's share of each record, as the reports have shown it until now. */
const FORMER_SHARES = `
  CREATE TEMPORARY TABLE former_shares AS
  WITH r AS ${RECORDS}
  SELECT r.id AS record_id, r.kind, r.project_id, r.name, r.number, r.planned_week, r.deleted_at,
    c.member_id, round(c.hours, 6) AS hours, c.day, c.due_date, c.due_date < c.day AS has_missed
  FROM completions c JOIN r ON r.id = c.record_id
  UNION ALL
  SELECT r.id, r.kind, r.project_id, r.name, r.number, r.planned_week, r.deleted_at,
    member_id, round(r.hours / cardinality(r.member_ids), 6), NULL, least(missed.deadline, r.deadline),
    missed.deadline IS NOT NULL
  FROM r LEFT JOIN missed_deadlines missed ON missed.record_id = r.id, unnest(r.member_ids) AS member_id
  WHERE NOT r.is_done AND NOT EXISTS (SELECT FROM completions WHERE record_id = r.id);

  INSERT INTO misses
  SELECT record_id, member_id, due_date, date_trunc('week', due_date::timestamp), hours, 'PASSED'
  FROM former_shares WHERE has_missed;`;

/**
 * What an entry was posted from is stored with it, and decides what was completed and due. Plans were
 * not stored, nor were freelancers' weeks, so those are taken as they stand.
 */
const POSTED_LINES = `
  INSERT INTO posted_weeks SELECT date FROM schedule_turns WHERE key = 'points'
  UNION SELECT week_time_id FROM point_entries WHERE reason IS NULL;

  INSERT INTO posted_lines
  SELECT e.member_id, e.week_time_id, i.id, i.kind, i.name, split_part(i.prefix_code, '-', 1),
    split_part(i.prefix_code, '-', 2)::integer, p.id, p.name, i.hours, i.hours,
    CASE WHEN i.due_date - e.week_time_id BETWEEN 0 AND 6 THEN i.hours END, i.due_date, i.completed_on,
    (i.completed_on - e.week_time_id BETWEEN 0 AND 6) IS TRUE, i.is_late, false, false
  FROM point_entries e,
    jsonb_to_recordset(e.working->'items') AS i (id uuid, kind text, project_id uuid, name text,
      prefix_code text, hours numeric, due_date date, completed_on date, is_late boolean)
    JOIN projects p ON p.id = i.project_id;

  INSERT INTO posted_lines
  SELECT s.member_id, week_time_id, s.record_id, s.kind, s.name, p.prefix, s.number, p.id, p.name, s.hours, s.hours,
    CASE WHEN bool_or(figure = 'due') THEN s.hours END, s.due_date, s.day, bool_or(figure = 'completed'),
    (s.day > s.due_date) IS TRUE, bool_or(figure IN ('planned', 'carried')), bool_or(figure = 'carried')
  FROM former_shares s JOIN projects p ON p.id = s.project_id JOIN members m ON m.id = s.member_id,
    LATERAL (
      VALUES ('planned', s.planned_week), ('completed', s.day),
        ('due', CASE WHEN s.day IS NOT NULL OR p.status IN ('TO_DO', 'IN_PROGRESS') THEN s.due_date END)
      UNION ALL
      SELECT 'carried', week_time_id FROM carried_tasks
      WHERE task_id = s.record_id AND week_time_id IS DISTINCT FROM s.planned_week
    ) AS counted (figure, day)
    JOIN posted_weeks ON week_time_id = date_trunc('week', counted.day::timestamp)::date
  WHERE s.deleted_at IS NULL AND p.deleted_at IS NULL AND (m.type <> 'Member' OR figure IN ('planned', 'carried'))
  GROUP BY s.member_id, week_time_id, s.record_id, s.kind, s.name, s.number, s.hours, s.due_date, s.day, p.id
  ON CONFLICT (member_id, week_time_id, record_id)
    DO UPDATE SET is_planned = excluded.is_planned, is_carried_over = excluded.is_carried_over;

  CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON posted_lines
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
  CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON line_confirmations
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

  DROP TABLE former_shares, missed_deadlines;`;

/** One row for a record, whose shares now follow its assignees and its estimate. */
const COMPLETIONS = `
  DELETE FROM completions c USING completions other
  WHERE other.record_id = c.record_id AND other.member_id < c.member_id;
  ALTER TABLE completions DROP member_id, DROP hours, ADD completed_by uuid REFERENCES members,
    ADD dated_by uuid REFERENCES members, ADD dated_on date, ADD PRIMARY KEY (record_id);
  CREATE INDEX ON completions (day);
  CREATE INDEX ON completions (due_date);

  ALTER TABLE former_progress DROP shares, ADD completion jsonb, ADD changed_by uuid;`;

const ENTRIES_AND_BONUSES = `
  -- An entry for a later confirmation has its working too, and names who confirmed.
  DROP INDEX point_entries_member_id_week_time_id_idx;
  CREATE UNIQUE INDEX ON point_entries (member_id, week_time_id) WHERE created_by IS NULL;

  ALTER TABLE point_entries ADD member_name text, ADD is_engineer boolean, DISABLE TRIGGER append_only;
  UPDATE point_entries e SET member_name = m.name, is_engineer = EXISTS (
    SELECT FROM member_roles JOIN roles r ON r.id = role_id
    WHERE member_id = m.id AND (strpos(r.code, 'ENGINEER') > 0 OR r.code = 'TECH_LEAD'))
  FROM members m WHERE m.id = e.member_id;
  ALTER TABLE point_entries ALTER member_name SET NOT NULL, ALTER is_engineer SET NOT NULL,
    ENABLE TRIGGER append_only;

  ALTER TABLE process_participants ADD confirmed_hours numeric(6, 2);

  ALTER TABLE bonuses ADD changed_by uuid REFERENCES members;
  UPDATE bonuses b SET changed_by = (
    SELECT invoker_id FROM activity_logs WHERE entity_id = b.id ORDER BY event_id DESC LIMIT 1)
  WHERE approved_by IS NULL;

  ALTER TABLE bonuses ADD had_second_person boolean NOT NULL DEFAULT false;
  UPDATE bonuses b SET had_second_person = true WHERE EXISTS (
    SELECT FROM members m
    WHERE m.id <> b.changed_by AND m.type = 'Member' AND m.status = 'Active' AND m.password_hash IS NOT NULL
      AND (m.is_admin OR m.id IN (
        SELECT member_id FROM member_roles JOIN roles r ON r.id = role_id WHERE r.code IN ('CEO', 'COO'))));

  ALTER TABLE bonus_shares ADD name text, ADD employee_code text;
  UPDATE bonus_shares s SET name = m.name, employee_code = m.employee_code
  FROM members m, bonuses b WHERE m.id = s.member_id AND b.id = s.bonus_id AND b.approved_by IS NOT NULL;`;

export class ConfirmedPoints1798156800025 extends ForwardMigration {
  protected readonly statements = [
    NEW_TABLES,
    FORMER_SHARES,
    POSTED_LINES,
    COMPLETIONS,
    ENTRIES_AND_BONUSES,
  ].join('\n');
}
