import type { EntityManager } from 'typeorm';
import { DEFAULT_MAIL_CHOICES, mailTopicOf } from '../../contract/mail';
import { isAmong, query, sql } from '../../platform/database/sql';
import { insertOne } from '../../platform/database/writes';
import { changesAsked } from '../../platform/http/expected';
import { accountRefresh } from '../../platform/unit-of-work/pushes';
import type { SystemTransaction, Transaction } from '../../platform/unit-of-work/unit-of-work';
import { isEmpty, uniqueIds } from '../../platform/utils/collections';
import { MailChoicesEntity, type NotificationEntity } from './notification.entity';
import type { MailChoices, UpdateMailChoices } from './notifications.dto';

/** Only what a member has chosen is stored, so a new topic starts at its default for everyone. */
interface Stored {
  choices: Partial<MailChoices> | null;
}

const withDefaults = (stored?: Stored): MailChoices => ({
  ...DEFAULT_MAIL_CHOICES,
  ...stored?.choices,
});

export async function loadMailChoices(manager: EntityManager, id: string): Promise<MailChoices> {
  const [stored] = await query<Stored>(
    manager,
    sql`SELECT choices FROM mail_choices WHERE member_id = ${id}`,
  );
  return withDefaults(stored);
}

export async function updateMailChoices(
  tx: Transaction,
  input: UpdateMailChoices,
): Promise<MailChoices> {
  const { manager, actor } = tx;
  const before = await loadMailChoices(manager, actor.id);
  const changes = changesAsked(before, input);
  return isEmpty(changes) ? before : storeChoices(tx, actor.id, changes);
}

export async function turnOffAllMail(tx: SystemTransaction, memberId: string): Promise<void> {
  const topics = Object.keys(DEFAULT_MAIL_CHOICES);
  await storeChoices(tx, memberId, Object.fromEntries(topics.map((topic) => [topic, false])));
}

async function storeChoices(
  tx: SystemTransaction,
  memberId: string,
  changes: Partial<MailChoices>,
): Promise<MailChoices> {
  const [stored] = await insertOne(
    tx,
    MailChoicesEntity,
    { member_id: memberId, choices: changes },
    {
      onConflict: {
        on: ['member_id'],
        update: { choices: sql`mail_choices.choices || excluded.choices` },
      },
      returning: ['choices'],
    },
  );
  tx.push(accountRefresh(memberId));
  return withDefaults(stored);
}

/** Someone who has not joined could not open the link, and their address may be a typo. */
export async function wantedByMail<
  Item extends Pick<NotificationEntity, 'member_id' | 'action' | 'entity_type'>,
>(manager: EntityManager, notifications: Item[]): Promise<Item[]> {
  const memberIds = uniqueIds(notifications.map(({ member_id }) => member_id));
  const joined = await query<Stored & { id: string }>(
    manager,
    sql`SELECT id, choices FROM members LEFT JOIN mail_choices ON member_id = id
        WHERE ${isAmong(sql`id`, memberIds)} AND password_hash IS NOT NULL`.prepared(),
  );
  const choices = new Map(joined.map((member) => [member.id, withDefaults(member)]));
  return notifications.filter((each) => choices.get(each.member_id)?.[mailTopicOf(each)]);
}
