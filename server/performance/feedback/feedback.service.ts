import { Injectable } from '@nestjs/common';
import { assertBegun } from '../../planning/weeks/weeks.dto';
import { Clock } from '../../platform/clock/clock';
import { sql } from '../../platform/database/sql';
import { insertOne } from '../../platform/database/writes';
import { assertExpected } from '../../platform/http/expected';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import { ProjectAccess } from '../../work/projects/project-access';
import type { Feedback, GiveFeedback } from './feedback.dto';
import { FeedbackEntity } from './feedback.entity';
import { feedbackGiven } from './feedback.events';
import { FEEDBACK, givenFor } from './feedback.reader';

@Injectable()
export class FeedbackService {
  constructor(
    private readonly access: ProjectAccess,
    private readonly clock: Clock,
  ) {}

  /** Giving it again replaces it. */
  async give(tx: Transaction, input: GiveFeedback): Promise<Feedback> {
    const { manager, actor, now } = tx;
    const { project_id, week_time_id, feedback } = input;
    await this.access.lockForWork(tx, project_id);
    assertBegun(week_time_id, await this.clock.today(manager));
    const [before] = await FEEDBACK.where(manager, sql`${givenFor(input)} AND m.id = ${actor.id}`);
    assertExpected(before ?? { feedback: '', rating: null }, input);

    const { rating = before?.rating ?? null } = input;
    const row = { id: before?.id ?? crypto.randomUUID(), created_at: now, created_by: actor.id };
    await insertOne(
      tx,
      FeedbackEntity,
      { ...row, project_id, week_time_id, feedback, rating },
      { onConflict: { on: ['id'], update: ['feedback', 'rating'] } },
    );
    const given = await FEEDBACK.load(manager, row.id);
    tx.emit(feedbackGiven(given, input));
    return given;
  }
}
