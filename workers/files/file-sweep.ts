import { Injectable, Logger } from '@nestjs/common';
import { Cron, CronExpression } from '@nestjs/schedule';
import { FileRemover } from '../../server/collaboration/files/file-remover';

/** Any number of workers may sweep at once, and a missed hour is made up by the next. */
@Injectable()
export class FileSweep {
  private readonly logger = new Logger(FileSweep.name);

  constructor(private readonly remover: FileRemover) {}

  @Cron(CronExpression.EVERY_HOUR, { waitForCompletion: true })
  async run(): Promise<void> {
    try {
      await this.remover.removeUnlinked();
    } catch (error) {
      this.logger.warn(`Cannot remove unlinked files: ${String(error)}`);
    }
  }
}
