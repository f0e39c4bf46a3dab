import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ScratchServices } from '../cli/local/scratch-services';
import { LIMITS } from '../server/contract/limits';
import { IDLE_SECONDS, residentBytesOf } from './memory';
import { nowMs } from './statistics';
import { type BenchStudio, startStudio } from './studio';

const UPLOADS = 5;
const SAMPLE_INTERVAL_MS = 2;

export interface UploadSample {
  idleBytes: number;
  peakBytes: number;
  seconds: number;
}

async function upload({ url, adminToken }: BenchStudio, content: Blob): Promise<void> {
  const body = new FormData();
  body.set('file', content, 'recording.bin');
  const headers = { authorization: `Bearer ${adminToken}` };
  const response = await fetch(`${url}/v1/files/upload`, { method: 'POST', headers, body });
  const answer = (await response.json()) as { data?: { metadata: { size: number } } };
  if (answer.data?.metadata.size !== content.size)
    throw new Error(`The upload failed: ${JSON.stringify(answer)}`);
}

async function peakDuring(pid: number, work: Promise<void>): Promise<number> {
  let peak = 0;
  const ended = work.then(() => true);
  do peak = Math.max(peak, await residentBytesOf(pid));
  while (!(await Promise.race([ended, sleep(SAMPLE_INTERVAL_MS, false)])));
  return peak;
}

/** Every peak is set against the idle API, so that what one upload keeps cannot flatter the next. */
export async function measureUploadMemory(services: ScratchServices): Promise<UploadSample[]> {
  const studio = await startStudio(services);
  const content = new Blob([randomBytes(LIMITS.fileBytes)]);
  await sleep(IDLE_SECONDS * 1000);
  const idleBytes = await residentBytesOf(studio.apiPid);

  const samples: UploadSample[] = [];
  while (samples.length < UPLOADS) {
    const start = nowMs();
    const peakBytes = await peakDuring(studio.apiPid, upload(studio, content));
    samples.push({ idleBytes, peakBytes, seconds: (nowMs() - start) / 1000 });
  }
  return samples;
}
