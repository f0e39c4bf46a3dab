import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { Injectable, Logger, type OnModuleInit } from '@nestjs/common';
import { Interval } from '@nestjs/schedule';
import { DataSource } from 'typeorm';
import { BEAT_SECONDS, type Disk, DISKS } from '../../contract/operations';
import { Config } from '../config/config';
import { isDatabaseFull, isDatabaseUnavailable } from '../database/database-errors';
import { FileStorage } from '../storage/file-storage';
import { isDiskFull, isOutOfSpace } from '../storage/out-of-space';

export const DISK_FULL_PROBLEMS: Record<Disk, string> = {
  database: "The database's disk is full",
  storage: "The file store's disk is full",
};

/** About 1 MB, in a table that is gone when the statement ends. */
const PROBE_TABLE =
  'CREATE TEMPORARY TABLE probe_write ON COMMIT DROP AS SELECT generate_series(1, 30000)';
const PROBE_FILE_BYTES = 1024 * 1024;

/**
 * Which disks this process knows to be full. It measures those on its own machine. Of any other it
 * learns when a write is refused, and then makes probe writes until one fits.
 */
@Injectable()
export class FullDisks implements OnModuleInit {
  private readonly logger = new Logger(FullDisks.name);
  private readonly full = new Set<Disk>();
  private readonly folders: Partial<Record<Disk, string>>;
  private readonly probeKey = `probe-write-${crypto.randomUUID()}`;
  private checking?: Promise<unknown>;

  constructor(
    private readonly dataSource: DataSource,
    private readonly storage: FileStorage,
    { localFolders, storageUrl }: Config,
  ) {
    this.folders = storageUrl.startsWith('file:')
      ? { ...localFolders, storage: fileURLToPath(storageUrl) }
      : localFolders;
  }

  list(): Disk[] {
    return DISKS.filter((disk) => this.has(disk));
  }

  has(disk: Disk): boolean {
    return this.full.has(disk);
  }

  add(disk: Disk): void {
    if (!this.has(disk)) this.logger.error(DISK_FULL_PROBLEMS[disk]);
    this.full.add(disk);
  }

  onModuleInit(): Promise<void> {
    return this.check();
  }

  @Interval('full-disks', BEAT_SECONDS * 1000)
  async check(): Promise<void> {
    await (this.checking ??= Promise.all(DISKS.map((disk) => this.checkDisk(disk))).finally(
      () => (this.checking = undefined),
    ));
  }

  private async checkDisk(disk: Disk): Promise<void> {
    const folder = this.folders[disk];
    if (folder && (await isDiskFull(folder))) this.add(disk);
    else if (this.has(disk) && !(await this.isStillFull(disk))) this.full.delete(disk);
  }

  private async isStillFull(disk: Disk): Promise<boolean> {
    try {
      await (disk === 'database' ? this.dataSource.query(PROBE_TABLE) : this.writeProbeFile());
      return false;
    } catch (error) {
      if (disk === 'storage') return isOutOfSpace(error);
      // PostgreSQL stops when its log has no room, and stays away until there is some.
      return isDatabaseFull(error) || isDatabaseUnavailable(error);
    }
  }

  private async writeProbeFile(): Promise<void> {
    await this.storage.write(this.probeKey, Readable.from(Buffer.alloc(PROBE_FILE_BYTES)));
    await this.storage.remove(this.probeKey);
  }
}
