import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { SMTPServer } from 'smtp-server';
import { startOwnProcess } from '../cli/local/own-process';
import { freePort, LOOPBACK } from '../cli/local/ports';
import type { ScratchServices } from '../cli/local/scratch-services';
import { runSql } from './scaling';
import { openSeededStudio } from './seeded-studio';
import { nowMs } from './statistics';

export const BACKLOG = { mails: 400, answerMs: 200 };
const WARM_UP_MAILS = 40;

/** The seconds that the backlog took with one worker, and with two. */
export async function measureMailBacklog(services: ScratchServices): Promise<[number, number]> {
  let received = 0;
  const mailServer = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onData: (stream, _session, answer) =>
      void once(stream.resume(), 'end')
        .then(() => sleep(BACKLOG.answerMs))
        .then(() => {
          received += 1;
          answer();
        }),
  });
  const port = await freePort();
  mailServer.on('error', () => undefined).listen(port, LOOPBACK);
  const studio = await openSeededStudio(services, { hasWorker: false });

  const clear = async (mails: number): Promise<number> => {
    received = 0;
    await runSql(
      studio,
      `INSERT INTO mails (member_id, notification_id, is_urgent)
       SELECT member_id, id, false FROM notifications WHERE read_at IS NULL LIMIT $1`,
      [mails],
    );
    // From the first mail on, since the relay's poll may come at any point of its second.
    while (received === 0) await sleep(5);
    const start = nowMs();
    while (received < mails) await sleep(5);
    const seconds = (nowMs() - start) / 1000;

    while ((await runSql(studio, 'SELECT FROM mails')).length > 0) await sleep(100);
    if (received !== mails) throw new Error(`${mails} mails arrived ${received} times`);
    return seconds;
  };
  const withAnotherWorker = async (): Promise<number> => {
    const settings = { SMTP_URL: `smtp://${LOOPBACK}:${port}`, WORKER_QUEUES: 'mail' };
    await startOwnProcess(services.supervisor, 'worker', { ...services.urls, ...settings });
    await clear(WARM_UP_MAILS);
    return clear(BACKLOG.mails);
  };
  return [await withAnotherWorker(), await withAnotherWorker()];
}
