import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import { getSchemaPath } from '@nestjs/swagger';
import { isStaff, worksHere } from '../../contract/people';
import { WeekOfProject } from '../../planning/weeks/weeks.dto';
import type { Actor } from '../../platform/access/actor';
import { Allow } from '../../platform/access/allow';
import { Person } from '../../platform/access/person';
import { CurrentActor } from '../../platform/access/request-context';
import type { Page } from '../../platform/database/select-page';
import { all, type One, one, Returns, ReturnsList } from '../../platform/http/responses';
import { type Write, Writes } from '../../platform/unit-of-work/writes.decorator';
import {
  DueFeedback,
  Feedback,
  type FeedbackAnalytics,
  FeedbackQuery,
  GiveFeedback,
} from './feedback.dto';
import { FeedbackReader } from './feedback.reader';
import { FeedbackService } from './feedback.service';

const BESIDE_ANALYTICS = {
  mean_rating: { type: 'number', nullable: true },
  unanswered: { type: 'array', items: { $ref: getSchemaPath(Person) } },
};

@Controller('v1')
export class FeedbackController {
  constructor(
    private readonly reader: FeedbackReader,
    private readonly feedback: FeedbackService,
  ) {}

  @Get('weekly-feedback')
  @Allow(worksHere)
  @ReturnsList(Feedback, 'My feedback on a week of a project, if I gave any')
  own(@CurrentActor() actor: Actor, @Query() week: WeekOfProject): Promise<Page<Feedback>> {
    return all(this.reader.own(actor, week));
  }

  @Get('weekly-feedback/due')
  @Allow(worksHere)
  @ReturnsList(DueFeedback, "The projects that await my feedback, at the week's end")
  due(@CurrentActor() actor: Actor): Promise<Page<DueFeedback>> {
    return all(this.reader.due(actor));
  }

  @Get('weekly-feedback-analytics')
  @Allow(isStaff)
  @ReturnsList(Feedback, "A week's feedback, as far as I may read it", BESIDE_ANALYTICS)
  analytics(
    @CurrentActor() actor: Actor,
    @Query() filter: FeedbackQuery,
  ): Promise<FeedbackAnalytics> {
    return this.reader.analytics(actor, filter);
  }

  @Put('weekly-feedback')
  @Allow(worksHere)
  @Returns(Feedback, 'Give or replace my feedback on a week of a project')
  give(@Writes() write: Write, @Body() input: GiveFeedback): Promise<One<Feedback>> {
    return one(write((tx) => this.feedback.give(tx, input)));
  }
}
