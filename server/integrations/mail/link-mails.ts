import { Injectable } from '@nestjs/common';
import { textOf } from '../../contract/message-text';
import type { EventType } from '../../contract/record-kinds';
import { resetRequested } from '../../people/auth/auth.events';
import { type MemberPurpose, OneTimeLinks } from '../../people/links/one-time-links';
import { Config } from '../../platform/config/config';
import { query, queryIds, sql } from '../../platform/database/sql';
import type { Named } from '../../platform/http/common.dto';
import { MailQueue } from '../../platform/mail/mail-queue';
import type { StoredEvent } from '../../platform/unit-of-work/domain-event';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import { missingFrom } from '../../platform/utils/collections';

interface Addressee {
  id: string;
  actorName?: string;
}

/** The consumer `mail`: it queues a mail for each invitation and reset, and sends nothing itself. */
@Injectable()
export class LinkMails {
  constructor(
    private readonly config: Config,
    private readonly links: OneTimeLinks,
    private readonly queue: MailQueue,
  ) {}

  async queueFor(tx: SystemTransaction, events: StoredEvent[]): Promise<void> {
    if (!this.config.mail) return;
    const ofType = (...types: EventType[]): StoredEvent[] =>
      events.filter(({ type }) => types.includes(type));
    const addressees = (list: StoredEvent[]): Addressee[] =>
      list.map(({ subject, actor }) => ({ id: subject.id, actorName: actor?.name }));

    await this.add(tx, 'INVITATION', addressees(ofType('member.invited', 'member.reinvited')));
    await this.add(tx, 'RESET', addressees(ofType('member.reset_link_made')));
    for (const { subject } of ofType('member.reset_requested')) {
      const members = await membersToReset(tx, textOf(subject.name));
      tx.emit(...members.map(resetRequested));
      await this.add(tx, 'RESET', members);
    }
  }

  private async add(tx: SystemTransaction, purpose: MemberPurpose, to: Addressee[]): Promise<void> {
    if (to.length === 0) return;
    const actorNames = new Map(to.map(({ id, actorName }) => [id, actorName]));
    const ids = [...actorNames.keys()];
    const served = await alreadyQueued(tx, purpose, ids);
    const links = await this.links.reserve(tx, purpose, missingFrom(served, ids));
    await this.queue.add(
      tx,
      links.map(({ id, member_id }) => ({
        member_id,
        link_id: id,
        actor_name: actorNames.get(member_id),
        is_urgent: purpose === 'RESET',
      })),
    );
  }
}

/** Asking five times during an outage gives one mail. */
function alreadyQueued(
  { manager }: SystemTransaction,
  purpose: MemberPurpose,
  memberIds: string[],
): Promise<string[]> {
  return queryIds(
    manager,
    sql`SELECT l.member_id AS id FROM one_time_links l JOIN mails ON link_id = l.id
        WHERE l.member_id = ANY(${memberIds}) AND purpose = ${purpose} AND refused_at IS NULL`,
  );
}

/** One or none. */
function membersToReset({ manager }: SystemTransaction, email: string): Promise<Named[]> {
  return query<Named>(
    manager,
    sql`SELECT id, name FROM members
        WHERE email = ${email} AND status = 'Active' AND password_hash IS NOT NULL`,
  );
}
