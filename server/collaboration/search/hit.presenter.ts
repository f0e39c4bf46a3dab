import { parseComment, plainTextOfComment } from '../../contract/comment-markdown';
import { atComment, documentPath, memberPath, projectPath, recordPath } from '../../contract/pages';
import { excerptAround, type SearchKind } from '../../contract/search';
import { known } from '../../platform/records';
import { plainTextOf } from '../../platform/rich-text/plain-text';
import { type Quotable, withNames } from '../comments/written-addresses';
import type { SearchHit } from './search.dto';

export interface FoundRow extends Pick<SearchHit, 'kind' | 'id' | 'prefix_code'> {
  is_in_title: boolean;
  /** For a comment, the next three are of the record that it is on. */
  record_kind: Exclude<SearchKind, 'comment'>;
  record_id: string;
  name: string;
  project_id: string | null;
  project_name: string | null;
  comment: Quotable | null;
}

export interface HitDetails extends Pick<SearchHit, 'week_time_id'> {
  rich_text: string | null;
  plain_text: string | null;
}

type HitRow = FoundRow & HitDetails;

function pageOf({ record_kind, record_id: id, project_id, comment }: HitRow): string {
  if (!project_id) return record_kind === 'member' ? memberPath(id) : documentPath(id);
  if (record_kind === 'member') return projectPath(project_id, 'information');
  if (record_kind === 'project') return projectPath(id, comment ? 'discussion' : undefined);
  return recordPath(record_kind, { project_id, id });
}

export function presentHit(row: HitRow, typed: string): SearchHit {
  const { kind, id, name, prefix_code, project_id, comment } = row;
  const project = project_id ? { id: project_id, name: known(row.project_name) } : null;
  const common = { kind, id, prefix_code, project, week_time_id: row.week_time_id };
  if (comment) {
    const text = plainTextOfComment(parseComment(withNames(comment)), { withAddresses: true });
    const title = excerptAround(text, typed);
    return { ...common, title, url: atComment(pageOf(row), id), excerpt: name };
  }
  const body = `${plainTextOf(row.rich_text, { withAddresses: true })} ${row.plain_text ?? ''}`;
  return { ...common, title: name, url: pageOf(row), excerpt: excerptAround(body, typed) || null };
}
