import { Body, Controller, Get, Param, Post, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { QueuedByProject } from '../../platform/access/write-target';
import type { Page } from '../../platform/database/select-page';
import { IdItems, IdParam } from '../../platform/http/common.dto';
import { all, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { assertDefined, idsOf } from '../../platform/utils/collections';
import { Restore } from './restore';
import { RestoredRecord, TrashEntry, TrashQuery } from './trash.dto';
import { TrashReader } from './trash.reader';

@Controller('v1/trash')
@QueuedByProject()
export class TrashController {
  constructor(
    private readonly reader: TrashReader,
    private readonly restore: Restore,
  ) {}

  @Get()
  @Allow(anyoneSignedIn)
  @ReturnsList(TrashEntry, 'What can still be restored, the latest deletion first')
  list(@CurrentActor() actor: Actor, @Query() filter: TrashQuery): Promise<Page<TrashEntry>> {
    return this.reader.list(actor, filter);
  }

  @Post('restore-many')
  @Allow(anyoneSignedIn)
  @ReturnsList(RestoredRecord, 'Restore deleted records, all or none')
  restoreMany(@Writes() write: Write, @Body() { items }: IdItems): Promise<Page<RestoredRecord>> {
    return all(write((tx) => this.restore.run(tx, idsOf(items))));
  }

  @Post(':id/restore')
  @Allow(anyoneSignedIn)
  @Returns(RestoredRecord, 'Restore a deleted record, with all that was deleted with it')
  async restoreOne(@Writes() write: Write, @Param() { id }: IdParam): Promise<One<RestoredRecord>> {
    const [restored] = await write((tx) => this.restore.run(tx, [id]));
    return one(assertDefined(restored));
  }
}
