import { Injectable } from '@nestjs/common';
import { toHundredths } from '../../contract/numbers';
import { ShareConfirmer, type ShareSeen } from '../../planning/closed-weeks/share-confirmer';
import type { WeekOfProject } from '../../planning/project-week.dto';
import { query, sql, type Sql } from '../../platform/database/sql';
import { assertListedOnce, conflict, forbidden } from '../../platform/http/api-error';
import { byId, groupBy, known, uniqueIds } from '../../platform/records';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { editFacts, loadFacts, termsOf } from '../../work/completions/record-facts';
import { recordOf } from '../../work/completions/share-sql';
import type { ShareTermsEntity } from '../../work/completions/share-terms.entity';
import { ProjectAccess } from '../../work/projects/project-access';
import { lockPoints } from '../points/posted-weeks';
import { sharesDecided } from './confirmation.events';
import type { UnconfirmedShare } from './confirmations.dto';
import { ConfirmationsReader, IS_OPEN_POSTPONEMENT } from './confirmations.reader';
import { postFurtherEntries } from './further-entries';

const idOf = ({ record_id, member_id }: ShareSeen): string => `${record_id}:${member_id}`;

@Injectable()
export class ConfirmationsService extends ShareConfirmer {
  constructor(
    private readonly access: ProjectAccess,
    private readonly reader: ConfirmationsReader,
  ) {
    super();
  }

  async confirm(work: Work, seen: ShareSeen[]): Promise<UnconfirmedShare[]> {
    const shares = await this.lock(work, seen);
    await this.confirmShares(work, shares);
    return shares;
  }

  async confirmWeek(work: Work, week: WeekOfProject, seen?: ShareSeen[]): Promise<void> {
    if (seen) return this.confirmShares(work, await this.lock(work, seen));
    await lockPoints(work.manager);
    await this.confirmShares(work, await this.reader.loadAwaiting(work.manager, work.actor, week));
  }

  /** The hours stay unconfirmed, and nobody is asked again unless they grow. A postponed deadline stands. */
  async decline(work: Work, seen: ShareSeen[]): Promise<UnconfirmedShare[]> {
    const shares = (await this.lock(work, seen)).filter(
      (share) => !share.is_declined || share.postponed_deadline,
    );
    await editTerms(work, shares, (terms, share) => {
      if (share.confirmed_hours < share.hours) terms.declined_hours = share.hours;
    });
    await query(
      work.manager,
      sql`UPDATE misses x SET cause = 'UPHELD' WHERE ${postponedIn(shares)}`,
    );
    work.emit(...sharesDecided('points.declined', shares));
    return shares;
  }

  private async confirmShares(work: Work, shares: UnconfirmedShare[]): Promise<void> {
    if (shares.length === 0) return;
    const present = shares.filter(({ is_posted }) => !is_posted);
    const estimates = byId(
      await query<{ id: string; hours: number }>(
        work.manager,
        sql`SELECT id, r.hours FROM unnest(${present.map(({ record_id }) => record_id)}::uuid[]) AS asked (id), ${recordOf(sql`asked.id`)} AS r`,
      ),
    );
    await editTerms(work, present, (terms, share) => {
      if (share.confirmed_hours >= share.hours) return;
      terms.confirmed_estimate = known(estimates.get(terms.record_id)).hours;
      terms.confirmed_portion = null;
      terms.declined_hours = null;
    });
    await query(work.manager, sql`DELETE FROM misses x WHERE ${postponedIn(present)}`);
    await postFurtherEntries(
      work,
      shares.filter(({ is_posted }) => is_posted),
    );
    work.emit(...sharesDecided('points.confirmed', shares));
  }

  /** Leaves out what someone else has confirmed meanwhile, so that a second click does no harm. */
  private async lock(work: Work, seen: ShareSeen[]): Promise<UnconfirmedShare[]> {
    const { manager, actor } = work;
    if (seen.length === 0) return [];
    assertListedOnce(seen.map(idOf), 'share');
    if (seen.some(({ member_id }) => member_id === actor.id))
      throw conflict('Nobody confirms their own hours');
    const recordIds = uniqueIds(seen.map(({ record_id }) => record_id));
    const found = await this.reader.loadOfRecords(manager, actor, recordIds);
    const projects = await this.access.lockAll(
      work,
      found.map(({ project_id }) => project_id),
    );
    await lockPoints(manager);

    const shares = byId(await this.reader.loadOfRecords(manager, actor, recordIds));
    return seen.flatMap((item) => {
      const share = shares.get(idOf(item));
      if (!share || !projects.has(share.project_id)) return [];
      if (!share.can_confirm)
        throw forbidden(
          "Only the project's leads, the member's team leader and execs confirm hours",
        );
      if (toHundredths(share.hours) > toHundredths(item.hours))
        throw conflict(
          `${share.member.name}'s share of ${share.prefix_code} is ${toHundredths(share.hours)}h by now. Look at it again.`,
        );
      return share;
    });
  }
}

const postponedIn = (shares: UnconfirmedShare[]): Sql => sql`${IS_OPEN_POSTPONEMENT}
  AND (x.record_id, x.member_id) IN (SELECT * FROM unnest(
    ${shares.map(({ record_id }) => record_id)}::uuid[], ${shares.map(({ member }) => member.id)}::uuid[]))`;

async function editTerms(
  { manager }: Work,
  shares: UnconfirmedShare[],
  edit: (terms: ShareTermsEntity, share: UnconfirmedShare) => void,
): Promise<void> {
  const byRecord = groupBy(shares, ({ record_id }) => record_id);
  const facts = await loadFacts(
    manager,
    shares.map(({ record_id, project_id }) => ({ id: record_id, projectId: project_id })),
  );
  await editFacts(manager, [...facts.values()], (each) => {
    for (const share of known(byRecord.get(each.id))) edit(termsOf(each, share.member.id), share);
  });
}
