import { hash, verify } from '@node-rs/argon2';

let decoyHash: Promise<string> | undefined;

export const hashPassword = (password: string): Promise<string> => hash(password);

/** Takes as long without a stored hash, so that timing does not reveal which accounts exist. */
export async function isPassword(
  password: string,
  stored: string | null | undefined,
): Promise<boolean> {
  decoyHash ??= hash(crypto.randomUUID());
  const matches = await verify(stored ?? (await decoyHash), password);
  return matches && Boolean(stored);
}
