import { Controller } from '@nestjs/common';
import { DEFAULT_WORK_PAGE_SIZE } from '../../contract/limits';
import { anyoneSignedIn } from '../../contract/people';
import { QueuedByProject } from '../../platform/access/write-target';
import { RecordRoutes } from '../../platform/routes/record-routes';
import {
  CreateRelease,
  Release,
  ReleasesQuery,
  ReleaseWithItems,
  UpdateRelease,
} from './releases.dto';
import { ReleasesReader } from './releases.reader';
import { ReleasesService } from './releases.service';

@Controller('v1/releases')
@QueuedByProject()
export class ReleasesController extends RecordRoutes({
  allow: anyoneSignedIn,
  view: Release,
  reader: ReleasesReader,
  service: ReleasesService,
  list: { query: ReleasesQuery, summary: 'Releases, by target date unless sorted otherwise' },
  get: {
    view: ReleaseWithItems,
    summary: `One release, with its first ${DEFAULT_WORK_PAGE_SIZE} items`,
  },
  create: { body: CreateRelease, summary: 'Create a release' },
  update: {
    body: UpdateRelease,
    summary: 'Change the fields sent. A Client confirms it, or sends it back',
  },
  remove: { summary: 'Delete a release and its items' },
}) {}
