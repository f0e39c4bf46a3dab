// The child process of `FileJobProcess`. It runs one job at a time, and ends once it is idle and its parent has gone.
import { createRequire } from 'node:module';
import { serialize } from 'node:v8';
import { HttpStatus } from '@nestjs/common';
import { LIMITS } from '../../contract/limits';
import { ApiError } from '../errors/api-error';
import { assertDefined } from '../utils/collections';
import { FileJob } from './file-job';
import { sendValue, type ToChild, type ToParent, ValueReceiver } from './messages';

const send = (message: ToParent): Promise<void> =>
  new Promise((resolve) => process.send?.(message, () => resolve()));

/** Measured in full before any is sent, so that the API never receives more than it can hold. */
async function assertFits(output: object): Promise<void> {
  let bytes = 0;
  await sendValue(output, (message) => {
    bytes += serialize(message).length;
    if (bytes <= LIMITS.fileResultBytes) return Promise.resolve();
    throw new ApiError(
      HttpStatus.PAYLOAD_TOO_LARGE,
      `The file comes to more than ${LIMITS.fileResultBytes / 1024 / 1024} MB once it is read. Split it into smaller ones.`,
    );
  });
}

async function run(modulePath: string, input: object): Promise<void> {
  try {
    const exported = Object.values(createRequire(__filename)(modulePath) as object);
    const job = assertDefined(
      exported.find((each): each is FileJob<object, object> => each instanceof FileJob),
    );
    const output = await job.run(input);
    await assertFits(output);
    await sendValue(output, send);
  } catch (error) {
    if (!(error instanceof ApiError)) return send({ failure: String((error as Error).stack) });
    const { message, details } = error;
    await send({ refusal: { status: error.getStatus(), message, details } });
  }
}

// A service manager signals the whole group. The API lets running jobs finish, and then ends this.
for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => undefined);

let current: { modulePath: string; input: ValueReceiver } | undefined;

process.on('message', (message: ToChild) => {
  if ('modulePath' in message) return void (current = { ...message, input: new ValueReceiver() });
  const { modulePath, input } = assertDefined(current);
  const whole = input.add(message);
  if (!whole) return;
  current = undefined;
  void run(modulePath, whole);
});
