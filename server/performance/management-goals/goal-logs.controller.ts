import { Controller, Get, Param, Query } from '@nestjs/common';
import { isStaff } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import type { LongPage } from '../../platform/database/long-page';
import { IdParam } from '../../platform/http/common.dto';
import { type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { WriteRoutes } from '../../platform/routes/record-routes';
import { GoalLogsService } from './goal-logs.service';
import { CreateGoalLog, GoalLog, GoalLogsQuery, UpdateGoalLog } from './goals.dto';
import { ManagementGoalsReader } from './goals.reader';

@Controller('v1/goal-logs')
export class GoalLogsController extends WriteRoutes({
  allow: isStaff,
  view: GoalLog,
  service: GoalLogsService,
  create: { body: CreateGoalLog, summary: 'Log progress on a goal' },
  update: { body: UpdateGoalLog, summary: "Edit one's own progress log" },
  remove: { summary: 'Delete a progress log' },
}) {
  constructor(private readonly reader: ManagementGoalsReader) {
    super();
  }

  @Get()
  @Allow(isStaff)
  @ReturnsList(GoalLog, 'Progress logs, latest first by default')
  list(@CurrentActor() actor: Actor, @Query() filter: GoalLogsQuery): Promise<LongPage<GoalLog>> {
    return this.reader.logs(actor, filter);
  }

  @Get(':id')
  @Allow(isStaff)
  @Returns(GoalLog, 'One progress log')
  get(@CurrentActor() actor: Actor, @Param() { id }: IdParam): Promise<One<GoalLog>> {
    return one(this.reader.log(actor, id));
  }
}
