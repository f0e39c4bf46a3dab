import { Controller } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import { QueuedByProject } from '../../platform/access/write-target';
import { RecordRoutes } from '../../platform/routes/record-routes';
import { CreateFeature, Feature, FeaturesQuery, UpdateFeature } from './features.dto';
import { FeaturesReader } from './features.reader';
import { FeaturesService } from './features.service';

@Controller('v1/features')
@QueuedByProject()
export class FeaturesController extends RecordRoutes({
  allow: anyoneSignedIn,
  view: Feature,
  reader: FeaturesReader,
  service: FeaturesService,
  list: { query: FeaturesQuery, summary: 'The parts of a product that bugs are filed under' },
  get: { summary: 'One feature' },
  create: { body: CreateFeature, summary: 'Create a feature' },
  update: { body: UpdateFeature, summary: 'Change the fields sent' },
  remove: { summary: 'Delete a feature that has no bugs' },
}) {}
