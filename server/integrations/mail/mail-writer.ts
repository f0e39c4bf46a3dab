import { Injectable } from '@nestjs/common';
import type { Locale } from '../../contract/locale';
import { isSampleAddress } from '../../contract/mail';
import { OneTimeLinks } from '../../people/links/one-time-links';
import type { Member } from '../../people/members/members.dto';
import { MembersReader } from '../../people/members/members.reader';
import { loadSettings } from '../../people/settings/studio-settings';
import { Config } from '../../platform/config/config';
import { loadLocale } from '../../platform/locale/member-locales';
import type { Letter } from '../../platform/mail/letter';
import type { Envelope } from '../../platform/mail/mail-server';
import type { MailEntity } from '../../platform/mail/mail.entity';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../platform/utils/collections';
import { wantedByMail } from '../../records/notifications/mail-choices';
import { NotificationsReader } from '../../records/notifications/notifications.reader';
import { invitationLetter, type LinkDetails, notificationLetter, resetLetter } from './letters';
import { unsubscribeTokenOf } from './unsubscribe';

const LINK_LETTERS = { INVITATION: invitationLetter, RESET: resetLetter };

/** Writes a mail just before it is sent, so that it tells only what its reader may see by then. */
@Injectable()
export class MailWriter {
  constructor(
    private readonly config: Config,
    private readonly members: MembersReader,
    private readonly links: OneTimeLinks,
    private readonly notifications: NotificationsReader,
  ) {}

  /** Gives nothing if the mail should no longer go. */
  async write(tx: SystemTransaction, mail: MailEntity): Promise<Envelope | undefined> {
    const { name: studioName } = await loadSettings(tx.manager);
    const member = await this.members.load(tx.manager, mail.member_id);
    if (member.status !== 'Active' || isSampleAddress(member.email)) return undefined;

    const locale = await loadLocale(tx.manager, member.id);
    const letter = mail.link_id
      ? await this.withLink(tx, locale, mail.link_id, { studioName, actorName: mail.actor_name })
      : await this.withNotification(tx, locale, assertDefined(mail.notification_id), member);
    return letter && { to: { name: member.name, address: member.email }, studioName, letter };
  }

  private async withLink(
    tx: SystemTransaction,
    locale: Locale,
    linkId: string,
    details: Omit<LinkDetails, 'url'>,
  ): Promise<Letter | undefined> {
    const link = await this.links.activate(tx, linkId);
    return link && LINK_LETTERS[link.purpose](locale, { ...details, url: link.url });
  }

  private async withNotification(
    tx: SystemTransaction,
    locale: Locale,
    id: string,
    member: Member,
  ): Promise<Letter | undefined> {
    const { manager } = tx;

    const visible = await this.notifications.find(manager, member, id, locale);
    const [notification] = visible
      ? await wantedByMail(manager, [{ ...visible, member_id: member.id }])
      : [];
    if (!notification) return undefined;
    const token = await unsubscribeTokenOf(tx, member);
    return notificationLetter(locale, notification, this.config.publicUrl, token);
  }
}
