import { lockRow, reviseRows } from '../../platform/database/rows';
import { allOf, insertRows, query, type Sql, sql } from '../../platform/database/sql';
import type { SystemWork } from '../../platform/unit-of-work/unit-of-work';
import { PROCESSES } from './process.presenter';
import type { ParticipantInput, Process } from './processes.dto';

/** Take it before the project's lock, since it says which project that is. */
export async function lockProcess(
  { manager }: SystemWork,
  id: string,
  visible?: Sql,
): Promise<Process | undefined> {
  await lockRow(manager, sql`working_processes`, id);
  const [process] = await PROCESSES.where(manager, allOf(sql`w.id = ${id}`, visible));
  return process;
}

export function reviseProcess(work: SystemWork, id: string, columns: object): Promise<void> {
  const editable = sql`name, project_id, owner_id, frequency, "interval", day_of_week, next_run_date`;
  return reviseRows(work, sql`working_processes`, editable, [{ id, columns }]);
}

export async function storeParticipants(
  { manager }: SystemWork,
  id: string,
  participants: ParticipantInput[],
): Promise<void> {
  await query(manager, sql`DELETE FROM process_participants WHERE process_id = ${id}`);
  const rows = participants.map((participant, ordinal) => ({
    ...participant,
    process_id: id,
    ordinal,
  }));
  await insertRows(manager, sql`process_participants`, rows);
}
