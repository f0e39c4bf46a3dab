import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { monthOf } from '../../contract/dates';
import { sumOf } from '../../contract/numbers';
import { seesCosts, type Viewer } from '../../contract/people';
import type { Actor } from '../../platform/access/actor';
import { Clock } from '../../platform/clock/clock';
import { nameOrder, query, sql } from '../../platform/database/sql';
import { inSnapshot } from '../../platform/database/transaction';
import { assertDefined, groupBy, idsOf } from '../../platform/utils/collections';
import { mapInTimeSlices } from '../../platform/utils/time-slices';
import { PROJECT_LINK, visibleEvenIfDeleted } from '../../work/projects/project-sql';
import { ProjectLink } from '../../work/projects/project-views.dto';
import { ProjectsReader } from '../../work/projects/projects.reader';
import { addUp } from '../charges/amounts';
import { assertBills } from '../charges/billing.policy';
import {
  type Books,
  booksByMonth,
  booksWithin,
  figuresOf,
  gapsOf,
  inDong,
  isWithin,
  joinBooks,
  monthsSpanning,
  NO_BOOKS,
} from './books';
import { loadOutlook } from './forecast';
import { loadBooks } from './load-books';
import { Margin, MonthsQuery, StudioMargins } from './margins.dto';

type ProjectRow = { id: string; project: ProjectLink | null; is_deleted: boolean };

const unbilledIn = ({ revenue }: Books): number =>
  inDong(revenue.filter(({ statement }) => !statement));

/** Each is read from one snapshot, so that its totals equal its lines. */
@Injectable()
export class MarginsReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly projects: ProjectsReader,
    private readonly clock: Clock,
  ) {}

  async ofProject(viewer: Actor, id: string, range: MonthsQuery): Promise<Margin> {
    assertBills(viewer, await this.projects.get(viewer, id));
    return inSnapshot(this.dataSource, async (manager) => {
      const today = await this.clock.today(manager);
      const whole = assertDefined((await loadBooks(manager, [id], range, today)).get(id));
      const outlook = await loadOutlook({ manager, now: this.clock.now() }, id, whole, today);
      const [books, coming] = [booksWithin(whole, range), booksWithin(outlook.coming, range)];
      const [actual, forecast] = [booksByMonth(books), booksByMonth(coming)];

      const busy = [actual, forecast, outlook.planned, outlook.pending].flatMap((byMonth) => [
        ...byMonth.keys(),
      ]);
      const months = monthsSpanning(busy.filter((month) => isWithin(range, month))).map(
        (month) => ({
          ...figuresOf(actual.get(month) ?? NO_BOOKS, viewer),
          month,
          planned_hours: outlook.planned.get(month) ?? 0,
          pending_hours: outlook.pending.get(month) ?? 0,
          forecast: figuresOf(forecast.get(month) ?? NO_BOOKS, viewer),
        }),
      );
      return {
        ...figuresOf(books, viewer),
        unbilled: unbilledIn(whole),
        unpaid: whole.unpaid,
        planned_hours: sumOf(months.map(({ planned_hours }) => planned_hours)),
        pending_hours: sumOf(months.map(({ pending_hours }) => pending_hours)),
        at_completion: figuresOf(joinBooks([books, coming]), viewer),
        months,
        gaps: gapsOf(books, viewer),
        revenue_lines: whole.revenue.filter(
          ({ statement, date }) => !statement || isWithin(range, monthOf(date)),
        ),
        forecast_revenue_lines: coming.revenue,
        cost_lines: seesCosts(viewer) ? books.costs : [],
        forecast_cost_lines: seesCosts(viewer) ? coming.costs : [],
      };
    });
  }

  /** The totals are the whole studio's. Projects that the viewer may not see are one row, and deleted ones keep theirs. */
  ofStudio(viewer: Viewer, range: MonthsQuery): Promise<StudioMargins> {
    return inSnapshot(this.dataSource, async (manager) => {
      const rows = await query<ProjectRow>(
        manager,
        sql`SELECT p.id, CASE WHEN ${visibleEvenIfDeleted(viewer)} THEN ${PROJECT_LINK} END AS project, p.deleted_at IS NOT NULL AS is_deleted
            FROM projects p WHERE p.id IN (
              SELECT project_id FROM timesheets UNION SELECT project_id FROM billing_terms UNION SELECT project_id FROM project_expenses)
            ORDER BY (${visibleEvenIfDeleted(viewer)}) IS NOT TRUE, ${nameOrder(sql`p.name`)}, p.id`,
      );
      const books = await loadBooks(manager, idsOf(rows), range, await this.clock.today(manager));
      const groups = await mapInTimeSlices(
        [...groupBy(rows, ({ project }) => project?.id).values()],
        (alike) => {
          const { project, is_deleted } = assertDefined(alike[0]);
          const own = alike.map(({ id }) => assertDefined(books.get(id)));
          const within = booksWithin(joinBooks(own), range);
          const unbilled = addUp(own.map(unbilledIn));
          const row = {
            ...figuresOf(within, viewer),
            project,
            is_deleted: is_deleted && !!project,
            unbilled,
            unpaid: addUp(own.map(({ unpaid }) => unpaid)),
          };
          return { within, row };
        },
      );

      const whole = joinBooks(groups.map(({ within }) => within));
      const byMonth = booksByMonth(whole);
      const projects = groups
        .map(({ row }) => row)
        .filter(
          (row) =>
            row.hours ||
            row.revenue ||
            row.cost ||
            row.unbilled ||
            row.unpaid ||
            row.missing.length,
        );
      return {
        ...figuresOf(whole, viewer),
        unbilled: addUp(projects.map(({ unbilled }) => unbilled)),
        unpaid: addUp(projects.map(({ unpaid }) => unpaid)),
        months: monthsSpanning([...byMonth.keys()]).map((month) => ({
          ...figuresOf(byMonth.get(month) ?? NO_BOOKS, viewer),
          month,
        })),
        projects,
      };
    });
  }
}
