// The child process of `FileJobProcess`. It runs one job at a time, and ends with its parent.
import { createRequire } from 'node:module';
import { ApiError } from '../http/api-error';
import { known } from '../records';
import { FileJob } from './file-job';
import { sendValue, type ToChild, type ToParent, ValueReceiver } from './messages';

const send = (message: ToParent): Promise<void> =>
  new Promise((resolve) => process.send?.(message, () => resolve()));

async function run(modulePath: string, input: object): Promise<void> {
  try {
    const exported = Object.values(createRequire(__filename)(modulePath) as object);
    const job = known(
      exported.find((each): each is FileJob<object, object> => each instanceof FileJob),
    );
    await sendValue(await job.run(input), send);
  } catch (error) {
    if (!(error instanceof ApiError)) return send({ failure: String((error as Error).stack) });
    const { message, details } = error;
    await send({ refusal: { status: error.getStatus(), message, details } });
  }
}

let current: { modulePath: string; input: ValueReceiver } | undefined;

process.on('message', (message: ToChild) => {
  if ('modulePath' in message) return void (current = { ...message, input: new ValueReceiver() });
  const { modulePath, input } = known(current);
  const whole = input.add(message);
  if (!whole) return;
  current = undefined;
  void run(modulePath, whole);
});
