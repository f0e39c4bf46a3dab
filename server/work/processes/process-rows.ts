import { lockRow } from '../../platform/database/rows';
import { allOf, query, type Sql, sql } from '../../platform/database/sql';
import { deleteFrom, insertMany, update } from '../../platform/database/writes';
import type { SystemTransaction, Transaction } from '../../platform/unit-of-work/unit-of-work';
import { pick } from '../../platform/utils/collections';
import { ProcessEntity, ProcessParticipantEntity } from './process.entity';
import { PROCESSES } from './process.presenter';
import type { ParticipantInput, Process } from './processes.dto';

/** Take it before the project's lock, since it says which project that is. */
export async function lockProcess(
  { manager }: SystemTransaction,
  id: string,
  visible?: Sql,
): Promise<Process | undefined> {
  await lockRow(manager, ProcessEntity, id);
  const [process] = await PROCESSES.where(manager, allOf(sql`w.id = ${id}`, visible));
  return process;
}

export async function storeParticipants(
  tx: Transaction,
  id: string,
  participants: ParticipantInput[],
): Promise<void> {
  const earlier = await deleteFrom(
    tx,
    ProcessParticipantEntity,
    { process_id: id },
    { returning: ['member_id', 'working_hours', 'confirmed_hours'] },
  );
  const confirmedFor = ({ member_id, working_hours = null }: ParticipantInput): number | null => {
    const part = earlier.find((each) => each.member_id === member_id);
    if (part?.working_hours === working_hours) return part.confirmed_hours;
    return member_id === tx.actor.id ? (part?.confirmed_hours ?? part?.working_hours ?? 0) : null;
  };
  const rows = participants.map((participant, ordinal) => ({
    ...pick(participant, ['member_id', 'working_hours', 'deliver_label']),
    process_id: id,
    ordinal,
    confirmed_hours: confirmedFor(participant),
  }));
  await insertMany(tx, ProcessParticipantEntity, rows);
}

/** For a participant who starts a process or makes it run more often, and so gives themselves work. */
export async function unconfirmOwnPart(tx: Transaction, process_id: string): Promise<void> {
  const own = { process_id, member_id: tx.actor.id };
  await update(tx, ProcessParticipantEntity, own, { confirmed_hours: 0 });
}

/** By member, of those who have changed their own part. */
export async function confirmedHoursOf(
  { manager }: SystemTransaction,
  id: string,
): Promise<Map<string, number>> {
  const parts = await query<{ member_id: string; confirmed_hours: number }>(
    manager,
    sql`SELECT member_id, confirmed_hours FROM process_participants
        WHERE process_id = ${id} AND confirmed_hours IS NOT NULL`,
  );
  return new Map(parts.map((part) => [part.member_id, part.confirmed_hours]));
}
