import { defineMessages } from '../../contract/messages';
import { newToken } from '../../platform/access/tokens';
import { query, sql } from '../../platform/database/sql';
import { insertOne } from '../../platform/database/writes';
import { invalid } from '../../platform/errors/api-error';
import type { SystemTransaction } from '../../platform/unit-of-work/unit-of-work';
import { assertDefined } from '../../platform/utils/collections';
import { turnOffAllMail } from '../../records/notifications/mail-choices';
import { UnsubscribeTokenEntity } from './unsubscribe-token.entity';

const MESSAGES = defineMessages('mail', {
  badUnsubscribeLink:
    'This link is incomplete, or was mailed to an earlier address. Sign in to choose what is mailed to you.',
});

/** The same in every mail to this address, so the link in an old one still works. */
export async function unsubscribeTokenOf(
  tx: SystemTransaction,
  { id, email }: { id: string; email: string },
): Promise<string> {
  const created = { member_id: id, email, token: newToken() };
  const [stored] = await insertOne(tx, UnsubscribeTokenEntity, created, {
    onConflict: { on: ['member_id', 'email'], update: ['email'] },
    returning: ['token'],
    prepared: true,
  });
  return assertDefined(stored).token;
}

export async function unsubscribe(tx: SystemTransaction, token: string): Promise<void> {
  const [member] = await query<{ id: string }>(
    tx.manager,
    sql`SELECT m.id FROM unsubscribe_tokens t JOIN members m ON m.id = t.member_id AND m.email = t.email
        WHERE t.token = ${token}`,
  );
  if (!member) throw invalid('token', MESSAGES.badUnsubscribeLink);
  await turnOffAllMail(tx, member.id);
}
