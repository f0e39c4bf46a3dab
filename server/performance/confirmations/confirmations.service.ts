import { Injectable } from '@nestjs/common';
import { msg } from '../../contract/messages';
import { ShareConfirmer, type ShareSeen } from '../../planning/closed-weeks/share-confirmer';
import type { WeekOfProject } from '../../planning/weeks/weeks.dto';
import { assertListedOnce, conflict } from '../../platform/errors/api-error';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { byId, idsOf, uniqueIds } from '../../platform/utils/collections';
import { ProjectAccess } from '../../work/projects/project-access';
import { lockPoints } from '../points/posted-weeks';
import { assertPostponementsOpen, assertUnchanged, assertUnposted } from './confirmation-checks';
import { sharesDecided } from './confirmation.events';
import { CONFIRMATION_MESSAGES } from './confirmation.messages';
import { assertMayConfirm } from './confirmation.policy';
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
export class ConfirmationsService implements ShareConfirmer {
  constructor(
    private readonly access: ProjectAccess,
    private readonly reader: ConfirmationsReader,
  ) {}

  /** Leaves out what someone else has confirmed meanwhile, so that a second click does no harm. */
  async confirm(work: Work, items: ShareSeen[]): Promise<UnconfirmedShare[]> {
    if (items.length === 0) return [];
    const shares = await this.loadWaiting(work, await this.lock(work, items));
    assertUnchanged(shares, items);
    await assertPostponementsOpen(work, items);
    await this.confirmShares(work, shares);
    return shares;
  }

  async confirmWeek(work: Work, week: WeekOfProject, items?: ShareSeen[]): Promise<void> {
    if (items) {
      await this.confirm(work, items);
      return;
    }
    await lockPoints(work.manager);
    await this.confirmShares(work, await this.reader.loadCompleted(work.manager, work.actor, week));
  }

  /**
   * The hours stay unconfirmed, and nobody is asked again unless they grow. A postponed deadline stands.
   * A share that is already confirmed has its confirmation taken back first.
   */
  async decline(work: Work, items: ShareSeen[]): Promise<UnconfirmedShare[]> {
    const locked = await this.lock(work, items);
    const waiting = await this.loadWaiting(work, locked);
    assertUnchanged(waiting, items);
    const waitingById = byId(waiting);
    const confirmed = locked.filter((item) => !waitingById.has(idOf(item)));
    const shares = [...waiting, ...(await this.revert(work, confirmed))].filter(
      (share) => !share.is_declined || share.postponed_deadline,
    );
    const upheld = await storeDeclines(work, shares);
    work.emit(...sharesDecided('points.declined', shares, upheld));
    return shares;
  }

  /** The shares wait again, as they did before their latest confirmation. */
  async takeBack(work: Work, items: ShareSeen[]): Promise<UnconfirmedShare[]> {
    const shares = await this.revert(work, await this.lock(work, items));
    work.emit(...sharesDecided('points.taken_back', shares));
    return shares;
  }

  private async confirmShares(work: Work, shares: UnconfirmedShare[]): Promise<void> {
    if (shares.length === 0) return;
    const waived = await storeConfirmations(work, shares);
    await postFurtherEntries(
      work,
      shares.filter(({ is_posted }) => is_posted),
    );
    work.emit(...sharesDecided('points.confirmed', shares, waived));
  }

  private async revert(work: Work, items: ShareSeen[]): Promise<UnconfirmedShare[]> {
    const confirmations = await loadConfirmations(work, items);
    if (confirmations.length === 0) return [];
    assertMayConfirm(confirmations);
    assertUnposted(confirmations);
    await revertConfirmations(work, confirmations);
    const shares = await this.loadWaiting(work, confirmations);
    const sharesById = byId(shares);
    const kept = confirmations.find((each) => !sharesById.has(idOf(each)));
    if (kept)
      throw conflict(
        CONFIRMATION_MESSAGES.changedSince({ code: kept.prefix_code, name: kept.member_name }),
      );
    return shares;
  }

  /** Returns the shares that wait or have been confirmed. The others are not locked, and must be left alone. */
  private async lock(work: Work, items: ShareSeen[]): Promise<ShareSeen[]> {
    assertListedOnce(items.map(idOf), msg('share'));
    if (items.some(({ member_id }) => member_id === work.actor.id))
      throw conflict(CONFIRMATION_MESSAGES.ownHours);
    const waiting = await this.loadWaiting(work, items);
    const confirmed = await loadConfirmations(work, items);
    await this.access.lockAll(
      work,
      [...waiting, ...confirmed].map(({ project_id }) => project_id),
    );
    await lockPoints(work.manager);
    const foundIds = new Set([...idsOf(waiting), ...confirmed.map(idOf)]);
    return items.filter((item) => foundIds.has(idOf(item)));
  }

  /** Refuses shares that the actor sees but may not confirm. */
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
