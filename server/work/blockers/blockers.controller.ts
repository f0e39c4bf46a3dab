import { Controller } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import { QueuedByProject } from '../../platform/access/write-target';
import { RecordRoutes } from '../../platform/routes/record-routes';
import { Blocker, BlockersQuery, CreateBlocker, UpdateBlocker } from './blockers.dto';
import { BlockersReader } from './blockers.reader';
import { BlockersService } from './blockers.service';

@Controller('v1/blockers')
@QueuedByProject()
export class BlockersController extends RecordRoutes({
  allow: anyoneSignedIn,
  view: Blocker,
  reader: BlockersReader,
  service: BlockersService,
  list: { query: BlockersQuery, summary: 'Blockers, most urgent first unless sorted otherwise' },
  get: { summary: 'One blocker' },
  create: { body: CreateBlocker, summary: 'Create a blocker' },
  update: { body: UpdateBlocker, summary: 'Change the fields sent' },
  remove: { summary: 'Delete a blocker and its steps' },
}) {}
