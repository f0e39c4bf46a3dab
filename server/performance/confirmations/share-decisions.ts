import { query, sql, type Sql } from '../../platform/database/sql';
import { columnNamesOf, sameColumnsOf, tableOf } from '../../platform/database/tables';
import { deleteFrom, insertMany, insertOne, update } from '../../platform/database/writes';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined, byId, groupBy, pick } from '../../platform/utils/collections';
import { MissEntity } from '../../work/completions/miss.entity';
import { editFacts, loadFacts, basisOf } from '../../work/completions/record-facts';
import { isPosted, recordOf } from '../../work/completions/share-sql';
import type { ShareBasisEntity } from '../../work/completions/share-basis.entity';
import { visibleTo } from '../../work/projects/project-sql';
import { reportsVisibleTo } from '../reports/report.policy';
import { ShareConfirmationEntity } from './confirmation.entity';
import { confirms } from './confirmation.policy';
import type { UnconfirmedShare } from './confirmations.dto';
import { FIRST_UNPOSTED_DAY, IS_OPEN_POSTPONEMENT } from './confirmations.reader';

// What confirming, declining and taking back store. Call them under the locks of projects and points.

export type ShareKey = Pick<ShareBasisEntity, 'record_id' | 'member_id'>;

export const idOf = ({ record_id, member_id }: ShareKey): string => `${record_id}:${member_id}`;

/** A condition on the `record_id` and `member_id` of a table. */
export const isOneOf = (
  keys: ShareKey[],
  table = sql`x`,
): Sql => sql`(${table}.record_id, ${table}.member_id) IN (SELECT * FROM unnest(
  ${keys.map(({ record_id }) => record_id)}::uuid[], ${keys.map(({ member_id }) => member_id)}::uuid[]))`;

const isPostponementOf = (keys: ShareKey[]): Sql => sql`(record_id, member_id, deadline) IN (
  SELECT record_id, member_id, deadline FROM misses x WHERE ${IS_OPEN_POSTPONEMENT} AND ${isOneOf(keys)})`;

const WHOLE_MISSES = { returning: columnNamesOf(MissEntity) };

const keyed = (share: UnconfirmedShare): UnconfirmedShare & ShareKey => ({
  ...share,
  member_id: share.member.id,
});

/** Returns the misses that it has waived. Posted hours need their further entry too. */
export async function storeConfirmations(
  tx: Transaction,
  confirmed: UnconfirmedShare[],
): Promise<MissEntity[]> {
  const shares = confirmed.map(keyed);
  const present = shares.filter(({ is_posted }) => !is_posted);
  const estimates = byId(
    await query<{ id: string; hours: number }>(
      tx.manager,
      sql`SELECT id, r.hours FROM unnest(${present.map(({ record_id }) => record_id)}::uuid[]) AS asked (id), ${recordOf(sql`asked.id`)} AS r`,
    ),
  );
  const changes = new Map<string, Partial<ShareConfirmationEntity>>();
  await editBasis(tx, present, (basis, { id, hours, confirmed_hours }) => {
    if (confirmed_hours >= hours) return;
    const estimate = assertDefined(estimates.get(basis.record_id)).hours;
    changes.set(id, {
      estimate,
      former_estimate: basis.confirmed_estimate,
      former_portion: basis.confirmed_portion,
    });
    basis.confirmed_estimate = estimate;
    basis.confirmed_portion = null;
    basis.declined_hours = null;
  });
  const waived = await deleteFrom(tx, MissEntity, isPostponementOf(present), WHOLE_MISSES);

  const waivedOf = groupBy(waived, idOf);
  const rows = shares.map((share) => ({
    ...pick(share, ['record_id', 'member_id', 'project_id', 'prefix_code']),
    ...changes.get(share.id),
    waived_misses: waivedOf.get(share.id) ?? [],
  }));
  await forgetConfirmations(tx, shares);
  await insertMany(tx, ShareConfirmationEntity, rows);
  return waived;
}

/** Returns the misses that it has upheld. */
export async function storeDeclines(
  tx: Transaction,
  declined: UnconfirmedShare[],
): Promise<MissEntity[]> {
  const shares = declined.map(keyed);
  await editBasis(tx, shares, (basis, { hours, confirmed_hours }) => {
    if (confirmed_hours < hours) basis.declined_hours = hours;
  });
  return update(tx, MissEntity, isPostponementOf(shares), { cause: 'UPHELD' }, WHOLE_MISSES);
}

export interface Confirmation extends ShareConfirmationEntity {
  member_name: string;
  is_posted: boolean;
  can_confirm: boolean;
}

/** A confirmation of a deadline alone is posted with the week of that deadline. */
export function loadConfirmations(
  { manager, actor }: Transaction,
  keys: ShareKey[],
): Promise<Confirmation[]> {
  const canConfirm = confirms(actor, sql`m.id`, sql`p.id`);
  return query<Confirmation>(
    manager,
    sql`SELECT x.*, m.name AS member_name, ${canConfirm} AS can_confirm,
          ${isPosted(sql`x.record_id`)} OR (
            x.estimate IS NULL AND NOT EXISTS (
              SELECT FROM jsonb_populate_recordset(NULL::misses, x.waived_misses)
              WHERE week_time_id >= ${FIRST_UNPOSTED_DAY})) AS is_posted
        FROM share_confirmations x JOIN members m ON m.id = x.member_id JOIN projects p ON p.id = x.project_id
        WHERE ${isOneOf(keys)} AND ${visibleTo(actor)} AND (${canConfirm} OR ${reportsVisibleTo(actor)})`,
  );
}

/** An estimate that someone else has set since stays confirmed, and a posted week gains no miss. */
export async function revertConfirmations(
  tx: Transaction,
  confirmations: ShareConfirmationEntity[],
): Promise<void> {
  await editBasis(tx, confirmations, (basis, { estimate, former_estimate, former_portion }) => {
    if (basis.confirmed_estimate === estimate)
      basis.confirmed_estimate = former_estimate ?? estimate;
    if (former_portion !== null)
      basis.confirmed_portion = Math.min(former_portion, basis.confirmed_portion ?? 1);
  });
  const misses = confirmations.flatMap(({ waived_misses }) => waived_misses);
  const from = sql`jsonb_populate_recordset(NULL::misses, ${JSON.stringify(misses)})
    WHERE week_time_id >= ${FIRST_UNPOSTED_DAY}`;
  await insertOne(tx, MissEntity, sameColumnsOf(MissEntity), { from, onConflict: 'skip' });
  await forgetConfirmations(tx, confirmations);
}

const forgetConfirmations = (tx: Transaction, keys: ShareKey[]): Promise<unknown> =>
  deleteFrom(tx, ShareConfirmationEntity, isOneOf(keys, tableOf(ShareConfirmationEntity)));

async function editBasis<Share extends ShareKey & { project_id: string }>(
  { manager }: Transaction,
  shares: Share[],
  edit: (basis: ShareBasisEntity, share: Share) => void,
): Promise<void> {
  const byRecord = groupBy(shares, ({ record_id }) => record_id);
  const facts = await loadFacts(
    manager,
    shares.map(({ record_id, project_id }) => ({ id: record_id, projectId: project_id })),
  );
  await editFacts(manager, [...facts.values()], (each) => {
    for (const share of assertDefined(byRecord.get(each.id)))
      edit(basisOf(each, share.member_id), share);
  });
}
