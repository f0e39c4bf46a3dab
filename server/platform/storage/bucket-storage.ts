import type { Readable } from 'node:stream';
import type { BucketItem } from 'minio';
import { type ByteRange, FileStorage } from './file-storage';
import { timeoutTransport } from './timeout-transport';
import { RegionLearningClient } from './region-client';

const PART_BYTES = 5 * 1024 * 1024;

/** The last upload's buffer. Left to the collector, each would stay until a full collection. */
let spare: Buffer | undefined;

/** Every part is a view of one buffer, and is good only until the next is asked for. */
async function* partsOf(content: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const part = spare ?? Buffer.allocUnsafe(PART_BYTES);
  spare = undefined;
  let filled = 0;
  for await (let chunk of content) {
    while (chunk.length > 0) {
      if (filled === PART_BYTES) {
        yield part;
        filled = 0;
      }
      const copied = chunk.copy(part, filled);
      filled += copied;
      chunk = chunk.subarray(copied);
    }
  }
  yield part.subarray(0, filled);
  spare = part;
}

export class BucketStorage implements FileStorage {
  private readonly client: RegionLearningClient;
  private readonly bucket: string;

  constructor(url: URL) {
    this.bucket = url.pathname.replaceAll('/', '') || 'weekline';
    this.client = new RegionLearningClient({
      endPoint: url.hostname,
      port: url.port ? Number(url.port) : undefined,
      useSSL: url.protocol === 'https:',
      region: url.searchParams.get('region') || undefined,
      transport: timeoutTransport(url.protocol),
      accessKey: decodeURIComponent(url.username),
      secretKey: decodeURIComponent(url.password),
    });
  }

  async prepare(): Promise<void> {
    if (await this.client.bucketExists(this.bucket)) return;
    await this.client.makeBucketInRegion(this.bucket).catch((error: Error & { code?: string }) => {
      if (error.code !== 'BucketAlreadyOwnedByYou') throw error;
    });
  }

  /** Not `putObject`: that copies each part, and waits for ever on a source that fails. */
  async write(key: string, content: AsyncIterable<Buffer>): Promise<void> {
    const { client, bucket } = this;
    await this.prepare();
    const uploadID = await client.initiateNewMultipartUpload(bucket, key, {});
    try {
      const sent: { part: number; etag: string }[] = [];
      for await (const part of partsOf(content)) {
        const place = {
          bucketName: bucket,
          objectName: key,
          uploadID,
          partNumber: sent.length + 1,
        };
        sent.push(
          await client.uploadPart({ ...place, headers: { 'Content-Length': part.length } }, part),
        );
      }
      await client.completeMultipartUpload(bucket, key, uploadID, sent);
    } catch (error) {
      await client.abortMultipartUpload(bucket, key, uploadID).catch(() => undefined);
      throw error;
    }
  }

  async *keys(): AsyncGenerator<string> {
    const objects: AsyncIterable<BucketItem> = this.client.listObjectsV2(this.bucket);
    for await (const { name } of objects) if (name) yield name;
  }

  read(key: string, range?: ByteRange): Promise<Readable> {
    if (!range) return this.client.getObject(this.bucket, key);
    return this.client.getPartialObject(this.bucket, key, range.start, range.end - range.start + 1);
  }

  async sizeOf(key: string): Promise<number> {
    return (await this.client.statObject(this.bucket, key)).size;
  }

  remove(key: string): Promise<void> {
    return this.client.removeObject(this.bucket, key);
  }
}
