import { Injectable } from '@nestjs/common';
import { msg } from '../../contract/messages';
import { ShareConfirmer, type ShareSeen } from '../../planning/closed-weeks/share-confirmer';
import type { WeekOfProject } from '../../planning/weeks/weeks.dto';
import { assertListedOnce, conflict } from '../../platform/errors/api-error';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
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
  async confirm(tx: Transaction, items: ShareSeen[]): Promise<UnconfirmedShare[]> {
    if (items.length === 0) return [];
    const shares = await this.loadWaiting(tx, await this.lock(tx, items));
    assertUnchanged(shares, items);
    await assertPostponementsOpen(tx, items);
    await this.confirmShares(tx, shares);
    return shares;
  }

  async confirmWeek(tx: Transaction, week: WeekOfProject, items?: ShareSeen[]): Promise<void> {
    if (items) {
      await this.confirm(tx, items);
      return;
    }
    await lockPoints(tx.manager);
    await this.confirmShares(tx, await this.reader.loadCompleted(tx.manager, tx.actor, week));
  }

  /**
   * The hours stay unconfirmed, and nobody is asked again unless they grow. A postponed deadline stands.
   * A share that is already confirmed has its confirmation taken back first.
   */
  async decline(tx: Transaction, items: ShareSeen[]): Promise<UnconfirmedShare[]> {
    const locked = await this.lock(tx, items);
    const waiting = await this.loadWaiting(tx, locked);
    assertUnchanged(waiting, items);
    const waitingById = byId(waiting);
    const confirmed = locked.filter((item) => !waitingById.has(idOf(item)));
    const shares = [...waiting, ...(await this.revert(tx, confirmed))].filter(
      (share) => !share.is_declined || share.postponed_deadline,
    );
    const upheld = await storeDeclines(tx, shares);
    tx.emit(...sharesDecided('points.declined', shares, upheld));
    return shares;
  }

  /** The shares wait again, as they did before their latest confirmation. */
  async takeBack(tx: Transaction, items: ShareSeen[]): Promise<UnconfirmedShare[]> {
    const shares = await this.revert(tx, await this.lock(tx, items));
    tx.emit(...sharesDecided('points.taken_back', shares));
    return shares;
  }

  private async confirmShares(tx: Transaction, shares: UnconfirmedShare[]): Promise<void> {
    if (shares.length === 0) return;
    const waived = await storeConfirmations(tx, shares);
    await postFurtherEntries(
      tx,
      shares.filter(({ is_posted }) => is_posted),
    );
    tx.emit(...sharesDecided('points.confirmed', shares, waived));
  }

  private async revert(tx: Transaction, items: ShareSeen[]): Promise<UnconfirmedShare[]> {
    const confirmations = await loadConfirmations(tx, items);
    if (confirmations.length === 0) return [];
    assertMayConfirm(confirmations);
    assertUnposted(confirmations);
    await revertConfirmations(tx, confirmations);
    const shares = await this.loadWaiting(tx, confirmations);
    const sharesById = byId(shares);
    const kept = confirmations.find((each) => !sharesById.has(idOf(each)));
    if (kept)
      throw conflict(
        CONFIRMATION_MESSAGES.changedSince({ code: kept.prefix_code, name: kept.member_name }),
      );
    return shares;
  }

  /** Returns the shares that wait or have been confirmed. The others are not locked, and must be left alone. */
  private async lock(tx: Transaction, items: ShareSeen[]): Promise<ShareSeen[]> {
    assertListedOnce(items.map(idOf), msg('share'));
    if (items.some(({ member_id }) => member_id === tx.actor.id))
      throw conflict(CONFIRMATION_MESSAGES.ownHours);
    const waiting = await this.loadWaiting(tx, items);
    const confirmed = await loadConfirmations(tx, items);
    await this.access.lockAll(
      tx,
      [...waiting, ...confirmed].map(({ project_id }) => project_id),
    );
    await lockPoints(tx.manager);
    const foundIds = new Set([...idsOf(waiting), ...confirmed.map(idOf)]);
    return items.filter((item) => foundIds.has(idOf(item)));
  }

  /** Refuses shares that the actor sees but may not confirm. */
  private async loadWaiting(
    { manager, actor }: Transaction,
    keys: ShareKey[],
  ): Promise<UnconfirmedShare[]> {
    const recordIds = uniqueIds(keys.map(({ record_id }) => record_id));
    const ofRecords = byId(await this.reader.loadOfRecords(manager, actor, recordIds));
    const shares = keys.flatMap((key) => ofRecords.get(idOf(key)) ?? []);
    assertMayConfirm(shares);
    return shares;
  }
}
