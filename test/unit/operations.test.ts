import { closeSync, openSync, readFileSync, statSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { LONGEST_LOG_BYTES, setLongLogsAside } from '../../cli/local/log-files';
import { batchesOf } from '../../workers/relay/batches';
import { removeFolder, scratchFolder } from '../support/command';

it('fills a job with fresh deliveries, and sends a large or a retried one alone', () => {
  const due = [
    [1, 0, 1],
    [2, 0, 30],
    [3, 0, 30],
    [4, 1, 1],
    [5, 0, 1],
    [6, 0, 500],
    [7, 0, 1],
  ].map(([id, attempts, event_count]) => ({ id, attempts, event_count }));
  expect(batchesOf(due)).toEqual([[1, 2], [3], [4], [5], [6], [7]]);
});

it('sets a long log aside while its process goes on writing', () => {
  const folder = scratchFolder();
  const file = join(folder, 'api.log');
  const log = openSync(file, 'a');
  writeSync(log, Buffer.alloc(LONGEST_LOG_BYTES + 1));
  setLongLogsAside(folder);
  writeSync(log, 'next');
  closeSync(log);
  expect([statSync(`${file}.old`).size, readFileSync(file, 'utf8')]).toEqual([
    LONGEST_LOG_BYTES + 1,
    'next',
  ]);
  removeFolder(folder);
});
