import { availableParallelism } from 'node:os';
import { hash, verify } from '@node-rs/argon2';
import pLimit from 'p-limit';

/** Hashing shares Node's four threads with reading files and compressing, and the cores with requests. */
const withThread = pLimit(availableParallelism() > 2 ? 2 : 1);

let decoyHash: Promise<string> | undefined;

export const hashPassword = (password: string): Promise<string> => withThread(() => hash(password));

/** Takes as long without a stored hash, so that timing does not reveal which accounts exist. */
export async function isPassword(
  password: string,
  stored: string | null | undefined,
): Promise<boolean> {
  decoyHash ??= hashPassword(crypto.randomUUID());
  const expected = stored ?? (await decoyHash);
  const matches = await withThread(() => verify(expected, password));
  return matches && Boolean(stored);
}
