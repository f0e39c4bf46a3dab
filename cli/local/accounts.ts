import { spawnSync } from 'node:child_process';

export const isRoot = (): boolean => process.getuid?.() === 0;

export interface Account {
  uid: number;
  gid: number;
}

export function accountOf(user: string): Account | undefined {
  const [uid, gid] = ['-u', '-g'].map((flag) =>
    spawnSync('id', [flag, user], { encoding: 'utf8' }),
  );
  return uid?.status === 0 && gid?.status === 0
    ? { uid: Number(uid.stdout), gid: Number(gid.stdout) }
    : undefined;
}
