import { IntersectionType } from '@nestjs/swagger';
import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { HIGHEST_RATING } from '../../contract/week-reviews';
import { WeekOfProject } from '../../planning/weeks/weeks.dto';
import { Person } from '../../platform/access/person';
import type { Page } from '../../platform/database/select-page';
import { Edit } from '../../platform/http/edit-of';
import { NumberField, TextField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';
import { ProjectLink } from '../../work/projects/project-views.dto';

export class GiveFeedback extends IntersectionType(WeekOfProject, Edit) {
  @TextField({ max: LIMITS.longText, multiline: true }) feedback!: string;
  @NumberField({ min: 1, max: HIGHEST_RATING, nullable: true }) rating?: number | null;
}

export class FeedbackQuery extends IntersectionType(WeekOfProject, PageQuery) {}

export class Feedback {
  @Output.id() id!: string;
  @Output.object(Person) member!: Person;
  @Output.text() feedback!: string;
  @Output.integer(NULLABLE) rating!: number | null;
}

export interface FeedbackAnalytics extends Page<Feedback> {
  mean_rating: number | null;
  unanswered: Person[];
}

export class DueFeedback extends ProjectLink {
  @Output.day() week_time_id!: Day;
}
