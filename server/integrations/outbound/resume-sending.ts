import { sendingResumed } from '../../people/settings/settings.events';
import { query, sql } from '../../platform/database/sql';
import { conflict } from '../../platform/errors/api-error';
import { MAIL_FAILURES_CHANGED } from '../../platform/mail/mail-queue';
import { OUTBOUND_CHANGED } from '../../platform/outbound/sending-pause';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import type { ResumeSending } from './outbound.dto';

export async function resumeSending(work: Work, { waiting }: ResumeSending): Promise<void> {
  const { manager } = work;
  const [pause] = await query<{ started_at: Date }>(
    manager,
    sql`SELECT sending_paused_at AS started_at FROM studio
        WHERE sending_paused_at IS NOT NULL FOR NO KEY UPDATE`,
  );
  if (!pause) throw conflict('Sending has already been resumed');

  const discarded = waiting === 'DISCARD' ? await discardWaiting(work, pause.started_at) : {};
  await query(manager, sql`UPDATE studio SET sending_paused_at = NULL`);
  work.emit(sendingResumed(discarded));
  work.push(OUTBOUND_CHANGED, MAIL_FAILURES_CHANGED);
}

async function discardWaiting({ manager }: Work, pausedAt: Date): Promise<Record<string, number>> {
  // These must still reach the bell, and would bring their mail along after the discard.
  const unnotified = await query(
    manager,
    sql`SELECT FROM deliveries d JOIN events e ON e.id = d.event_id
        WHERE consumer = 'notifications' AND parked_at IS NULL AND occurred_at <= ${pausedAt} LIMIT 1`,
  );
  if (unnotified.length > 0)
    throw conflict(
      "The backup's last notifications are not made yet, so their mail cannot be discarded. Check that a worker is running, and try again.",
    );

  // First what has yet to become a mail or a post, so that none appears behind the discard.
  await query(
    manager,
    sql`DELETE FROM deliveries WHERE consumer IN ('mail', 'discord') AND parked_at IS NULL`,
  );
  const mails = await query(manager, sql`DELETE FROM mails WHERE refused_at IS NULL RETURNING 1`);
  const posts = await query(manager, sql`DELETE FROM discord_posts RETURNING 1`);
  return { discarded_mails: mails.length, discarded_posts: posts.length };
}
