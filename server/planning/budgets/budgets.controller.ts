import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { anyoneSignedIn, isStaff } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { CurrentActor } from '../../platform/access/request-context';
import { QueuedByProject } from '../../platform/access/write-target';
import type { Page } from '../../platform/database/select-page';
import { Done, IdParam } from '../../platform/http/common.dto';
import { all, done, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import { WeekRangeQuery } from '../weeks/weeks.dto';
import {
  BudgetWeek,
  DropExtendedWeek,
  ExtendProject,
  HealthQuery,
  ProjectHealth,
  SetBudget,
} from './budgets.dto';
import { BudgetsReader } from './budgets.reader';
import { BudgetsService } from './budgets.service';

@Controller('v1/projects')
@QueuedByProject()
export class BudgetsController {
  constructor(
    private readonly reader: BudgetsReader,
    private readonly budgets: BudgetsService,
  ) {}

  @Get('health')
  @Allow(anyoneSignedIn)
  @ReturnsList(ProjectHealth, "These projects' progress, blockers, overdue work and runway")
  health(
    @CurrentActor() actor: Actor,
    @Query() { project_ids }: HealthQuery,
  ): Promise<Page<ProjectHealth>> {
    return all(this.reader.health(actor, project_ids));
  }

  @Get(':id/time-budget')
  @Allow(isStaff)
  @ReturnsList(BudgetWeek, 'Planned against allocated hours, week by week')
  weeks(
    @CurrentActor() actor: Actor,
    @Param() { id }: IdParam,
    @Query() range: WeekRangeQuery,
  ): Promise<Page<BudgetWeek>> {
    return this.reader.weeks(actor, id, range);
  }

  @Post(':id/time-budget')
  @Allow(isStaff)
  @Returns(BudgetWeek, "Set a week's planned hours")
  setBudget(
    @Writes() write: Write,
    @Param() { id }: IdParam,
    @Body() input: SetBudget,
  ): Promise<One<BudgetWeek>> {
    return one(write((tx) => this.budgets.setBudget(tx, id, input)));
  }

  @Post('create-extended-week')
  @Allow(isStaff)
  @ReturnsList(BudgetWeek, 'Lengthen a project')
  extend(@Writes() write: Write, @Body() input: ExtendProject): Promise<Page<BudgetWeek>> {
    return all(write((tx) => this.budgets.extend(tx, input)));
  }

  @Delete('delete-extended-week')
  @Allow(isStaff)
  @Returns(Done, 'Delete the last extended week, while it is empty')
  dropExtendedWeek(@Writes() write: Write, @Body() input: DropExtendedWeek): Promise<One<Done>> {
    return done(write((tx) => this.budgets.dropExtendedWeek(tx, input)));
  }
}
