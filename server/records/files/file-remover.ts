import { Injectable } from '@nestjs/common';
import { subDays } from 'date-fns/subDays';
import { EntityManager } from 'typeorm';
import { UNLINKED_FILE_DAYS } from '../../contract/files';
import { ADVISORY_LOCKS } from '../../platform/database/advisory-locks';
import { queryValue, sql } from '../../platform/database/sql';
import { deleteFrom, update } from '../../platform/database/writes';
import { FileStorage } from '../../platform/storage/file-storage';
import { assertOwnsStore } from '../../platform/storage/store-owner';
import { type SystemTransaction, UnitOfWork } from '../../platform/unit-of-work/unit-of-work';
import { idsOf } from '../../platform/utils/collections';
import { FileEntity } from './file.entity';

const BATCH_SIZE = 100;

@Injectable()
export class FileRemover {
  constructor(
    private readonly manager: EntityManager,
    private readonly unitOfWork: UnitOfWork,
    private readonly storage: FileStorage,
  ) {}

  /** Also uploads that a crash cut short. */
  async removeUnlinked(): Promise<void> {
    await assertOwnsStore(this.manager, this.storage);
    for (;;) {
      const ids = await this.unitOfWork.runAsSystem((tx) => this.markForRemoval(tx));
      await this.remove(ids);
      if (ids.length < BATCH_SIZE) return;
    }
  }

  /** For files that cannot be read or linked. The rows go last, so that a failure is tried again. */
  async remove(ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    for (const id of ids) await this.storage.remove(id);
    await this.unitOfWork.runAsSystem((tx) => deleteFrom(tx, FileEntity, { id: ids }));
  }

  /** None while a backup runs: it may still have to copy a file that is unlinked by now. */
  private async markForRemoval(tx: SystemTransaction): Promise<string[]> {
    const { manager, now } = tx;
    const tryLock = sql`SELECT pg_try_advisory_xact_lock(${ADVISORY_LOCKS.files})`;
    if (!(await queryValue<boolean>(manager, tryLock))) return [];

    const isUnlinked = sql`id = ANY(ARRAY(
      SELECT id FROM files f
      WHERE touched_at < ${subDays(now, UNLINKED_FILE_DAYS)} AND NOT EXISTS (SELECT FROM file_links WHERE file_id = f.id)
      LIMIT ${BATCH_SIZE} FOR UPDATE SKIP LOCKED))`;
    return idsOf(await update(tx, FileEntity, isUnlinked, { size: null }, { returning: ['id'] }));
  }
}
