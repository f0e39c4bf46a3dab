import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { Idempotency } from '../access/request-context';
import { queryOne, type Sql, sql } from '../database/sql';
import { insertOne } from '../database/writes';
import { conflict } from '../errors/api-error';
import { REQUEST_MESSAGES } from '../errors/request.messages';
import { IdempotencyKeyEntity } from './idempotency-key.entity';

const IV_BYTES = 12;
const TAG_BYTES = 16;

const derive = (key: string, purpose: string): Buffer =>
  createHmac('sha256', key).update(purpose).digest();

// An answer may hold a secret, such as an invitation link. It is sealed with the caller's key, of
// which only a hash is stored, so that a copy of the database does not give it away.
function seal(key: string, answer: unknown): Buffer {
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv('aes-256-gcm', derive(key, 'seal'), iv);
  const sealed = Buffer.concat([cipher.update(JSON.stringify(answer ?? null)), cipher.final()]);
  return Buffer.concat([iv, cipher.getAuthTag(), sealed]);
}

function unseal(key: string, stored: Buffer): unknown {
  const decipher = createDecipheriv(
    'aes-256-gcm',
    derive(key, 'seal'),
    stored.subarray(0, IV_BYTES),
  );
  decipher.setAuthTag(stored.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
  const sealed = stored.subarray(IV_BYTES + TAG_BYTES);
  return JSON.parse(Buffer.concat([decipher.update(sealed), decipher.final()]).toString());
}

export interface Answered<Answer> {
  answer: Answer;
  /** To be committed with the write. */
  statements: Sql[];
}

/**
 * Runs `write` unless this key has already committed, and then answers as it did the first time.
 * The key is claimed in the write's own transaction: a simultaneous retry waits for the outcome.
 */
export async function runOnce<Answer>(
  manager: EntityManager,
  idempotency: Idempotency | undefined,
  write: () => Promise<Answer>,
): Promise<Answered<Answer>> {
  if (!idempotency) return { answer: await write(), statements: [] };

  const { memberId, key, request } = idempotency;
  const keyHash = derive(key, 'lookup');
  const fingerprint = derive(key, request);
  const thisKey = sql`member_id = ${memberId} AND key_hash = ${keyHash}`;

  const row = { member_id: memberId, key_hash: keyHash, fingerprint };
  const claimed = await insertOne({ manager }, IdempotencyKeyEntity, row, {
    onConflict: 'skip',
    returning: ['member_id'],
    prepared: true,
  });
  if (claimed.length > 0) {
    const answer = await write();
    const keep = sql`UPDATE idempotency_keys SET answer = ${seal(key, answer)} WHERE ${thisKey}`;
    return { answer, statements: [keep.prepared()] };
  }

  const earlier = await queryOne<{ fingerprint: Buffer; answer: Buffer }>(
    manager,
    sql`SELECT fingerprint, answer FROM idempotency_keys WHERE ${thisKey}`,
  );
  if (!earlier.fingerprint.equals(fingerprint))
    throw conflict(REQUEST_MESSAGES.idempotencyKeyReused);
  return { answer: unseal(key, earlier.answer) as Answer, statements: [] };
}

/** For writes that share a commit. Their keys are claimed with it, so one that was used before fails it. */
export function keepingAnswers(keys: (Idempotency | undefined)[], answers: unknown[]): Sql[] {
  const rows = keys.flatMap((each, index) => (each ? { ...each, answer: answers[index] } : []));
  if (rows.length === 0) return [];
  const statement = sql`INSERT INTO idempotency_keys (member_id, key_hash, fingerprint, answer)
    SELECT * FROM unnest(
      ${rows.map(({ memberId }) => memberId)}::uuid[],
      ${rows.map(({ key }) => derive(key, 'lookup'))}::bytea[],
      ${rows.map(({ key, request }) => derive(key, request))}::bytea[],
      ${rows.map(({ key, answer }) => seal(key, answer))}::bytea[])`;
  return [statement.prepared()];
}
