import { type Day, dayIn } from '../../contract/dates';
import { isClient, type Viewer } from '../../contract/people';
import { queryOne, sql } from '../../platform/database/sql';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import type { ChangeContext } from './record-facts';
import { LAST_POSTED_WEEK } from './share-sql';

type StudioDay = Pick<ChangeContext, 'today' | 'lastPostedWeek'>;

export async function loadStudioDay({ manager, now }: Transaction): Promise<StudioDay> {
  const { time_zone, week } = await queryOne<{ time_zone: string; week: Day | null }>(
    manager,
    sql`SELECT time_zone, ${LAST_POSTED_WEEK} AS week FROM studio`.prepared(),
  );
  // Not worked out in SQL: PostgreSQL lacks some of the zones that Node.js knows, and misreads others.
  return { today: dayIn(time_zone, now), lastPostedWeek: week };
}

export const contextOf = (actor: Viewer, day: StudioDay): ChangeContext => ({
  ...day,
  actorId: actor.id,
  isClient: isClient(actor),
});

export const loadContext = async (tx: Transaction): Promise<ChangeContext> =>
  contextOf(tx.actor, await loadStudioDay(tx));
