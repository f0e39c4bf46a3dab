import { lockRow, reviseRows } from '../../platform/database/rows';
import { allOf, insertRows, query, type Sql, sql } from '../../platform/database/sql';
import type { SystemWork, Work } from '../../platform/unit-of-work/unit-of-work';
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

interface StoredPart {
  member_id: string;
  working_hours: number | null;
  /** What someone else stands behind, once the participant has changed their own part. */
  confirmed_hours: number | null;
}

export async function storeParticipants(
  { manager, actor }: Work,
  id: string,
  participants: ParticipantInput[],
): Promise<void> {
  const earlier = await query<StoredPart>(
    manager,
    sql`DELETE FROM process_participants WHERE process_id = ${id} RETURNING *`,
  );
  const confirmedFor = ({ member_id, working_hours = null }: ParticipantInput): number | null => {
    const part = earlier.find((each) => each.member_id === member_id);
    if (part?.working_hours === working_hours) return part.confirmed_hours;
    return member_id === actor.id ? (part?.confirmed_hours ?? part?.working_hours ?? 0) : null;
  };
  const rows = participants.map((participant, ordinal) => ({
    ...participant,
    process_id: id,
    ordinal,
    confirmed_hours: confirmedFor(participant),
  }));
  await insertRows(manager, sql`process_participants`, rows);
}

/** For a participant who starts a process or makes it run more often, and so gives themselves work. */
export async function unconfirmOwnPart({ manager, actor }: Work, id: string): Promise<void> {
  await query(
    manager,
    sql`UPDATE process_participants SET confirmed_hours = 0 WHERE process_id = ${id} AND member_id = ${actor.id}`,
  );
}

/** By member, of those who have changed their own part. */
export async function confirmedHoursOf(
  { manager }: SystemWork,
  id: string,
): Promise<Map<string, number>> {
  const parts = await query<{ member_id: string; confirmed_hours: number }>(
    manager,
    sql`SELECT member_id, confirmed_hours FROM process_participants
        WHERE process_id = ${id} AND confirmed_hours IS NOT NULL`,
  );
  return new Map(parts.map((part) => [part.member_id, part.confirmed_hours]));
}
