import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { LIMITS } from '../../contract/limits';
import { isStaff, type Viewer } from '../../contract/people';
import { SEARCH_PAGE_SIZE } from '../../contract/search';
import type { Page } from '../../platform/database/select-page';
import { query, queryOne, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/http/api-error';
import { windowOf } from '../../platform/http/paging';
import { byId, known, pick } from '../../platform/records';
import { mapInTimeSlices } from '../../platform/time-slices';
import { ProjectAccess } from '../../work/projects/project-access';
import { visibleTo } from '../../work/projects/project-sql';
import { candidatesFor, type Sought } from './candidates';
import { DETAIL_COLUMNS, knowsAddresses, recordSeenBy } from './found-records';
import { type FoundRow, type HitDetails, presentHit } from './hit.presenter';
import { type Scope, someProjects, wholeStudioBut } from './scope';
import type { SearchHit, SearchQuery } from './search.dto';

interface Groundwork extends Pick<Sought, 'words' | 'terms' | 'grams'> {
  /** The shorter list of the two: the projects that staff cannot see, or those that others can. */
  projectIds: string[];
}

function scopeOf(viewer: Viewer, { project_id }: SearchQuery, { projectIds }: Groundwork): Scope {
  if (project_id) return someProjects([project_id], false);
  return isStaff(viewer) ? wholeStudioBut(projectIds) : someProjects(projectIds, true);
}

@Injectable()
export class SearchReader {
  constructor(
    private readonly dataSource: DataSource,
    private readonly projects: ProjectAccess,
  ) {}

  /** Counting every match would cost more than finding a page, so `total` stops one past the page. */
  async search(viewer: Viewer, filter: SearchQuery): Promise<Page<SearchHit>> {
    const typed = filter.q ?? '';
    const { offset, limit } = windowOf(filter, SEARCH_PAGE_SIZE);
    if (offset + limit > LIMITS.searchHits)
      throw invalid('offset', `A search gives at most ${LIMITS.searchHits} hits. Add a word.`);
    if (filter.project_id) await this.projects.assertVisible(viewer, filter.project_id);

    const groundwork = await this.groundworkFor(viewer, typed);
    if (groundwork.terms.length === 0) return { data: [], total: 0 };
    const wanted = offset + limit + 1;
    const candidates = candidatesFor({
      ...pick(groundwork, ['words', 'terms', 'grams']),
      kinds: filter.kinds,
      typed,
      wanted,
      scope: scopeOf(viewer, filter, groundwork),
      knowsAddresses: knowsAddresses(viewer),
    });
    const rows = await query<FoundRow>(
      this.dataSource.manager,
      sql`SELECT * FROM (
            SELECT e.*, record.* FROM ${candidates}, LATERAL ${recordSeenBy(viewer)} AS record LIMIT ${wanted}
          ) e ORDER BY e.rank, e.turn DESC`,
    );
    const page = rows.slice(offset, offset + limit);
    const data: SearchHit[] = [];
    // A few at a time, since each may quote from a long description.
    while (page.length > 0)
      data.push(...(await this.present(page.splice(0, SEARCH_PAGE_SIZE), typed)));
    return { data, total: rows.length };
  }

  private async present(rows: FoundRow[], typed: string): Promise<SearchHit[]> {
    const hits = JSON.stringify(rows.map((row) => pick(row, ['id', 'kind', 'is_in_title'])));
    const details = byId(
      await query<HitDetails & { id: string }>(
        this.dataSource.manager,
        sql`SELECT e.id, ${DETAIL_COLUMNS}
            FROM jsonb_to_recordset(${hits}) AS e (id uuid, kind text, is_in_title boolean)`.prepared(),
      ),
    );
    return mapInTimeSlices(rows, (row) =>
      presentHit({ ...row, ...known(details.get(row.id)) }, typed),
    );
  }

  /** Read apart, because the planner picks its indexes by the words and projects as constants. */
  private groundworkFor(viewer: Viewer, typed: string): Promise<Groundwork> {
    const isListed = isStaff(viewer) ? sql`(${visibleTo(viewer)}) IS NOT TRUE` : visibleTo(viewer);
    return queryOne<Groundwork>(
      this.dataSource.manager,
      sql`SELECT search_words(${typed}) AS words, search_grams(spaced_words(folded(${typed}))) AS grams,
            (SELECT coalesce(json_agg(term), '[]') FROM search_terms(${typed}) AS term) AS terms,
            ARRAY(SELECT id FROM projects p WHERE ${isListed}) AS "projectIds"`.prepared(),
    );
  }
}
