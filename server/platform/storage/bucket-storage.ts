import { Client } from 'minio';
import type { Readable } from 'node:stream';
import { FileStorage } from './file-storage';

const PART_BYTES = 5 * 1024 * 1024;

export class BucketStorage extends FileStorage {
  private readonly client: Client;
  private readonly bucket: string;

  constructor(url: URL) {
    super();
    this.bucket = url.pathname.replaceAll('/', '') || 'weekline';
    this.client = new Client({
      endPoint: url.hostname,
      port: url.port ? Number(url.port) : undefined,
      useSSL: url.protocol === 'https:',
      accessKey: decodeURIComponent(url.username),
      secretKey: decodeURIComponent(url.password),
      partSize: PART_BYTES,
    });
  }

  async prepare(): Promise<void> {
    if (await this.client.bucketExists(this.bucket)) return;
    await this.client.makeBucket(this.bucket).catch((error: Error & { code?: string }) => {
      if (error.code !== 'BucketAlreadyOwnedByYou') throw error;
    });
  }

  async write(key: string, content: Readable): Promise<void> {
    await this.client.putObject(this.bucket, key, content);
  }

  read(key: string): Promise<Readable> {
    return this.client.getObject(this.bucket, key);
  }

  remove(key: string): Promise<void> {
    return this.client.removeObject(this.bucket, key);
  }
}
