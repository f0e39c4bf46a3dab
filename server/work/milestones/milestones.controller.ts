import { Controller } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import { QueuedByProject } from '../../platform/access/write-target';
import { RecordRoutes } from '../../platform/routes/record-routes';
import { CreateMilestone, Milestone, MilestonesQuery, UpdateMilestone } from './milestones.dto';
import { MilestonesReader } from './milestones.reader';
import { MilestonesService } from './milestones.service';

@Controller('v1/milestones')
@QueuedByProject()
export class MilestonesController extends RecordRoutes({
  allow: anyoneSignedIn,
  view: Milestone,
  reader: MilestonesReader,
  service: MilestonesService,
  list: { query: MilestonesQuery, summary: 'Milestones, by due date' },
  get: { summary: 'One milestone' },
  create: { body: CreateMilestone, summary: 'Create a milestone' },
  update: { body: UpdateMilestone, summary: 'Change the fields sent' },
  remove: { summary: 'Delete a milestone; its goals stay' },
}) {}
