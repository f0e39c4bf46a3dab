import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { anyoneSignedIn } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { QueuedByProject } from '../../platform/access/write-target';
import type { LongPage } from '../../platform/database/long-page';
import { all, one, type One, Returns, ReturnsList } from '../../platform/http/responses';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { CreateGoal, CreateGoals, Goal, GoalsQuery } from './week-goals.dto';
import { WeekGoalsReader } from './week-goals.reader';
import { WeekGoalsService } from './week-goals.service';

@Controller()
@QueuedByProject()
export class WeekGoalsController {
  constructor(
    private readonly reader: WeekGoalsReader,
    private readonly goals: WeekGoalsService,
  ) {}

  @Get('v2/week-goals')
  @Allow(anyoneSignedIn)
  @ReturnsList(Goal, 'Weekly goals, with counts of their tasks')
  list(@CurrentActor() actor: Actor, @Query() filter: GoalsQuery): Promise<LongPage<Goal>> {
    return this.reader.list(actor, filter);
  }

  @Post('v1/week-goals')
  @Allow(anyoneSignedIn)
  @Returns(Goal, 'Create a weekly goal')
  create(@Writes() write: Write, @Body() input: CreateGoal): Promise<One<Goal>> {
    return one(write((tx) => this.goals.create(tx, input)));
  }

  @Post('v1/week-goals/bulk-create')
  @Allow(anyoneSignedIn)
  @ReturnsList(Goal, 'Create weekly goals, all or none')
  createMany(@Writes() write: Write, @Body() { items }: CreateGoals): Promise<LongPage<Goal>> {
    return all(write((tx) => this.goals.createMany(tx, items)));
  }
}
