import { newToken } from '../../platform/access/tokens';
import { query, queryOne, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors/api-error';
import type { SystemWork } from '../../platform/unit-of-work/unit-of-work';
import { turnOffAllMail } from '../../records/notifications/mail-choices';

/** The same in every mail to this address, so the link in an old one still works. */
export async function unsubscribeTokenOf(
  { manager }: SystemWork,
  { id, email }: { id: string; email: string },
): Promise<string> {
  const { token } = await queryOne<{ token: string }>(
    manager,
    sql`INSERT INTO unsubscribe_tokens (member_id, email, token) VALUES (${id}, ${email}, ${newToken()})
        ON CONFLICT (member_id, email) DO UPDATE SET token = unsubscribe_tokens.token
        RETURNING token`.prepared(),
  );
  return token;
}

export async function unsubscribe(work: SystemWork, token: string): Promise<void> {
  const [member] = await query<{ id: string }>(
    work.manager,
    sql`SELECT m.id FROM unsubscribe_tokens t JOIN members m ON m.id = t.member_id AND m.email = t.email
        WHERE t.token = ${token}`,
  );
  if (!member)
    throw invalid(
      'token',
      'This link is incomplete, or was mailed to an earlier address. Sign in to choose what is mailed to you.',
    );
  await turnOffAllMail(work, member.id);
}
