import { Injectable, Logger } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { FileRemover } from '../../server/records/files/file-remover';
import { TrashPurger } from '../../server/records/trash/trash-purger';
import { Retention } from './retention';

/** Any number of workers may tidy at once, and a missed hour is made up by the next. */
@Injectable()
export class Housekeeping {
  private readonly logger = new Logger(Housekeeping.name);

  constructor(
    private readonly files: FileRemover,
    private readonly retention: Retention,
    private readonly trash: TrashPurger,
  ) {}

  @Cron(CronExpression.EVERY_HOUR, { waitForCompletion: true })
  async run(): Promise<void> {
    await this.attempt('old rows', this.retention.removeExpired());
    await this.attempt('expired trash', this.trash.removeExpired());
    await this.attempt('unlinked files', this.files.removeUnlinked());
  }

  private attempt(what: string, removal: Promise<void>): Promise<void> {
    return removal.catch((error) => this.logger.warn(`Cannot remove ${what}: ${String(error)}`));
  }
}
