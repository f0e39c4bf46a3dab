import { Injectable } from '@nestjs/common';
import { assertBegun } from '../../planning/project-week.dto';
import { Clock } from '../../platform/clock/clock';
import { queryOne, sql } from '../../platform/database/sql';
import { assertExpected } from '../../platform/http/expected';
import type { Work } from '../../platform/unit-of-work/unit-of-work';
import { ProjectAccess } from '../../work/projects/project-access';
import type { Feedback, GiveFeedback } from './feedback.dto';
import { feedbackGiven } from './feedback.events';
import { FEEDBACK, givenFor } from './feedback.presenter';

@Injectable()
export class FeedbackService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly clock: Clock,
  ) {}

  /** Giving it again replaces it. */
  async give(work: Work, input: GiveFeedback): Promise<Feedback> {
    const { manager, actor, now } = work;
    const { project_id, week_time_id, feedback } = input;
    await this.access.lockForWork(work, project_id);
    assertBegun(week_time_id, await this.clock.today(manager));
    const [before] = await FEEDBACK.where(manager, sql`${givenFor(input)} AND m.id = ${actor.id}`);
    assertExpected(before ?? { feedback: '', rating: null }, input);

    const { rating = before?.rating ?? null } = input;
    const { id } = await queryOne<{ id: string }>(
      manager,
      sql`INSERT INTO weekly_feedback (id, created_at, created_by, project_id, week_time_id, feedback, rating)
          VALUES (gen_random_uuid(), ${now}, ${actor.id}, ${project_id}, ${week_time_id}, ${feedback}, ${rating})
          ON CONFLICT (project_id, week_time_id, created_by)
            DO UPDATE SET feedback = excluded.feedback, rating = excluded.rating RETURNING id`,
    );
    const given = await FEEDBACK.load(manager, id);
    work.emit(feedbackGiven(given, input));
    return given;
  }
}
