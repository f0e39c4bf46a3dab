import { Controller } from '@nestjs/common';
import { isStaff } from '../../contract/people';
import { RecordRoutes } from '../../platform/routes/record-routes';
import {
  CreateManagementGoal,
  ManagementGoal,
  ManagementGoalsQuery,
  UpdateManagementGoal,
} from './goals.dto';
import { ManagementGoalsReader } from './goals.reader';
import { ManagementGoalsService } from './goals.service';

@Controller('v1/goals')
export class ManagementGoalsController extends RecordRoutes({
  allow: isStaff,
  view: ManagementGoal,
  reader: ManagementGoalsReader,
  service: ManagementGoalsService,
  list: {
    query: ManagementGoalsQuery,
    summary: 'Management goals by due date, unfinished ones first',
  },
  get: { summary: 'One management goal' },
  create: { body: CreateManagementGoal, summary: 'Set a goal for a person, a project or a team' },
  update: {
    body: UpdateManagementGoal,
    summary: 'Change the fields sent. A new impact type needs its own entity',
  },
  remove: { summary: 'Delete a management goal, with its logs' },
}) {}
