import { defineMessages } from '../../contract/messages';
import { sendingResumed } from '../../people/settings/settings.events';
import { query, sql } from '../../platform/database/sql';
import { deleteFrom, update } from '../../platform/database/writes';
import { conflict } from '../../platform/errors/api-error';
import { StudioEntity } from '../../platform/identity/studio.entity';
import { MAIL_FAILURES_CHANGED } from '../../platform/mail/mail-queue';
import { MailEntity } from '../../platform/mail/mail.entity';
import { OUTBOUND_CHANGED } from '../../platform/outbound/sending-pause';
import { DeliveryEntity } from '../../platform/unit-of-work/outbox.entity';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { DiscordPostEntity } from '../discord/discord.entity';
import type { ResumeSending } from './outbound.dto';

const MESSAGES = defineMessages('outbound', {
  alreadyResumed: 'Sending has already been resumed',
  notificationsPending:
    "The backup's last notifications are not made yet, so their mail cannot be discarded. Check that a worker is running, and try again.",
});

export async function resumeSending(tx: Transaction, { waiting }: ResumeSending): Promise<void> {
  const [pause] = await query<{ started_at: Date }>(
    tx.manager,
    sql`SELECT sending_paused_at AS started_at FROM studio
        WHERE sending_paused_at IS NOT NULL FOR NO KEY UPDATE`,
  );
  if (!pause) throw conflict(MESSAGES.alreadyResumed);

  const discarded = waiting === 'DISCARD' ? await discardWaiting(tx, pause.started_at) : {};
  await update(tx, StudioEntity, { singleton: true }, { sending_paused_at: null });
  tx.emit(sendingResumed(discarded));
  tx.push(OUTBOUND_CHANGED, MAIL_FAILURES_CHANGED);
}

async function discardWaiting(tx: Transaction, pausedAt: Date): Promise<Record<string, number>> {
  // These must still become notifications, whose mail would then be queued after the discard.
  const unnotified = await query(
    tx.manager,
    sql`SELECT FROM deliveries d JOIN events e ON e.id = d.event_id
        WHERE consumer = 'notifications' AND parked_at IS NULL AND occurred_at <= ${pausedAt} LIMIT 1`,
  );
  if (unnotified.length > 0) throw conflict(MESSAGES.notificationsPending);

  // Deliveries go first, so that none becomes a mail or a post after the discard.
  await deleteFrom(tx, DeliveryEntity, { consumer: ['mail', 'discord'], parked_at: null });
  const mails = await deleteFrom(tx, MailEntity, { refused_at: null }, { returning: ['id'] });
  const posts = await deleteFrom(tx, DiscordPostEntity, sql`TRUE`, { returning: ['id'] });
  return { discarded_mails: mails.length, discarded_posts: posts.length };
}
