import { Body, Controller, Put } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { QueuedByProject } from '../../platform/access/write-target';
import type { LongPage } from '../../platform/database/long-page';
import { ReturnsList } from '../../platform/http/responses';
import { RecordRoutes } from '../../platform/routes/record-routes';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { ReleaseItem } from '../releases/releases.dto';
import {
  CreateReleaseItem,
  ReleaseItemsQuery,
  ReleaseItemWithIssues,
  UpdateReleaseItem,
  UpdateReleaseItems,
} from './release-items.dto';
import { ReleaseItemsReader } from './release-items.reader';
import { ReleaseItemsService } from './release-items.service';

@Controller('v1/release-items')
@QueuedByProject()
export class ReleaseItemsController extends RecordRoutes({
  allow: anyoneSignedIn,
  view: ReleaseItem,
  reader: ReleaseItemsReader,
  service: ReleaseItemsService,
  list: {
    view: ReleaseItemWithIssues,
    query: ReleaseItemsQuery,
    summary: 'Release items with their bugs, oldest first',
  },
  get: { view: ReleaseItemWithIssues, summary: 'One release item, with its bugs' },
  create: { body: CreateReleaseItem, summary: 'Add an item to a release' },
  update: { body: UpdateReleaseItem, summary: 'Change the fields sent' },
  remove: { summary: 'Delete a release item. Its bugs stay' },
}) {
  @Put('bulk-update')
  @Allow(anyoneSignedIn)
  @ReturnsList(ReleaseItem, 'Change release items, all or none')
  updateMany(
    @CurrentActor() actor: Actor,
    @Writes() write: Write,
    @Body() { items }: UpdateReleaseItems,
  ): Promise<LongPage<ReleaseItem>> {
    const saving = write((tx) => this.service.updateMany(tx, items));
    return this.reader.unabridged(actor, saving);
  }
}
