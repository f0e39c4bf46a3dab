import { join } from 'node:path';
import { dayIn, DEFAULT_TIME_ZONE, mondayOf } from '../../server/contract/dates';
import { assertDefined, omit } from '../../server/platform/utils/collections';
import { DataFolder } from '../local/data-folder';
import { ownProgram } from '../local/own-process';
import type { Supervisor } from '../local/supervisor';
import { describeSignIns, newSamplePassword } from './people';

const thisWeek = (): string => mondayOf(dayIn(DEFAULT_TIME_ZONE, new Date()));

/** A demo ignores the real studio's services, so that sample data can never reach them. */
export function demoEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return omit(env, [
    'DATABASE_URL',
    'REDIS_URL',
    'S3_URL',
    'SMTP_URL',
    'ADMIN_EMAIL',
    'ADMIN_PASSWORD',
  ]);
}

/** The sample is dated around today, so one from an earlier week is made anew. */
export async function demoFolderIn(root: string): Promise<DataFolder> {
  const folder = await DataFolder.open(join(root, 'demo'));
  if (folder.state.sample?.week !== thisWeek()) {
    folder.remember({ sample: undefined });
    folder.emptyStores();
  }
  return folder;
}

/** Returns the sign-ins to print. */
export async function fillDemo(
  folder: DataFolder,
  supervisor: Supervisor,
  env: NodeJS.ProcessEnv,
): Promise<string> {
  if (!folder.state.sample) {
    console.log("Making this week's sample studio…");
    const password = newSamplePassword();
    await supervisor.runToEnd(ownProgram('sample', { ...env, SAMPLE_PASSWORD: password }));
    folder.remember({ sample: { week: thisWeek(), password } });
  }
  return describeSignIns(assertDefined(folder.state.sample).password);
}
