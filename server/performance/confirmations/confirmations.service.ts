import { Injectable } from '@nestjs/common';
import { ShareConfirmer, type ShareSeen } from '../../planning/closed-weeks/share-confirmer';
import type { WeekOfProject } from '../../planning/project-week.dto';
import { assertListedOnce, conflict } from '../../platform/errors/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { byId, idsOf, uniqueIds } from '../../platform/utils/collections';
import { ProjectAccess } from '../../work/projects/project-access';
import { lockPoints } from '../points/posted-weeks';
import {
  assertAsSeen,
  assertMayConfirm,
  assertPostponementsOpen,
  assertUnposted,
} from './confirmation-checks';
import { sharesDecided } from './confirmation.events';
import type { UnconfirmedShare } from './confirmations.dto';
import { ConfirmationsReader } from './confirmations.reader';
import { postFurtherEntries } from './further-entries';
import {
  idOf,
  loadConfirmations,
  revertConfirmations,
  type ShareKey,
  storeConfirmations,
  storeDeclines,
} from './share-decisions';

@Injectable()
export class ConfirmationsService extends ShareConfirmer {
  constructor(
    private readonly access: ProjectAccess,
    private readonly reader: ConfirmationsReader,
  ) {
    super();
  }

  /** Leaves out what someone else has confirmed meanwhile, so that a second click does no harm. */
  async confirm(work: Work, seen: ShareSeen[]): Promise<UnconfirmedShare[]> {
    if (seen.length === 0) return [];
    const shares = await this.loadWaiting(work, await this.lock(work, seen));
    assertAsSeen(shares, seen);
    await assertPostponementsOpen(work, seen);
    await this.confirmShares(work, shares);
    return shares;
  }

  async confirmWeek(work: Work, week: WeekOfProject, seen?: ShareSeen[]): Promise<void> {
    if (seen) {
      await this.confirm(work, seen);
      return;
    }
    await lockPoints(work.manager);
    await this.confirmShares(work, await this.reader.loadCompleted(work.manager, work.actor, week));
  }

  /**
   * The hours stay unconfirmed, and nobody is asked again unless they grow. A postponed deadline stands.
   * Where nothing of a share waits, it is its confirmation that is declined.
   */
  async decline(work: Work, seen: ShareSeen[]): Promise<UnconfirmedShare[]> {
    const locked = await this.lock(work, seen);
    const waiting = await this.loadWaiting(work, locked);
    assertAsSeen(waiting, seen);
    const waitingById = byId(waiting);
    const confirmed = locked.filter((item) => !waitingById.has(idOf(item)));
    const shares = [...waiting, ...(await this.revert(work, confirmed))].filter(
      (share) => !share.is_declined || share.postponed_deadline,
    );
    const upheld = await storeDeclines(work.manager, shares);
    work.emit(...sharesDecided('points.declined', shares, upheld));
    return shares;
  }

  /** The shares wait again, as they did before their latest confirmation. */
  async takeBack(work: Work, seen: ShareSeen[]): Promise<UnconfirmedShare[]> {
    const shares = await this.revert(work, await this.lock(work, seen));
    work.emit(...sharesDecided('points.taken_back', shares));
    return shares;
  }

  private async confirmShares(work: Work, shares: UnconfirmedShare[]): Promise<void> {
    if (shares.length === 0) return;
    const waived = await storeConfirmations(work.manager, shares);
    await postFurtherEntries(
      work,
      shares.filter(({ is_posted }) => is_posted),
    );
    work.emit(...sharesDecided('points.confirmed', shares, waived));
  }

  private async revert(work: Work, seen: ShareSeen[]): Promise<UnconfirmedShare[]> {
    const confirmations = await loadConfirmations(work, seen);
    if (confirmations.length === 0) return [];
    assertMayConfirm(confirmations);
    assertUnposted(confirmations);
    await revertConfirmations(work.manager, confirmations);
    const shares = await this.loadWaiting(work, confirmations);
    const sharesById = byId(shares);
    const kept = confirmations.find((each) => !sharesById.has(idOf(each)));
    if (kept)
      throw conflict(
        `${kept.prefix_code} has changed since ${kept.member_name}'s share was confirmed. Edit its estimate or deadline instead.`,
      );
    return shares;
  }

  /** Returns the shares that wait or have been confirmed. The others are not locked, and must be left alone. */
  private async lock(work: Work, seen: ShareSeen[]): Promise<ShareSeen[]> {
    assertListedOnce(seen.map(idOf), 'share');
    if (seen.some(({ member_id }) => member_id === work.actor.id))
      throw conflict('Nobody confirms their own hours');
    const waiting = await this.loadWaiting(work, seen);
    const confirmed = await loadConfirmations(work, seen);
    await this.access.lockAll(
      work,
      [...waiting, ...confirmed].map(({ project_id }) => project_id),
    );
    await lockPoints(work.manager);
    const foundIds = new Set([...idsOf(waiting), ...confirmed.map(idOf)]);
    return seen.filter((item) => foundIds.has(idOf(item)));
  }

  /** It refuses shares that the actor sees but has no say in. */
  private async loadWaiting(
    { manager, actor }: Work,
    keys: ShareKey[],
  ): Promise<UnconfirmedShare[]> {
    const recordIds = uniqueIds(keys.map(({ record_id }) => record_id));
    const ofRecords = byId(await this.reader.loadOfRecords(manager, actor, recordIds));
    const shares = keys.flatMap((key) => ofRecords.get(idOf(key)) ?? []);
    assertMayConfirm(shares);
    return shares;
  }
}
