import { parseComment, plainTextOfComment } from '../../contract/comment-markdown';
import type { SearchKind } from '../../contract/record-kinds';
import { excerptAround } from '../../contract/search';
import { plainTextOf } from '../../platform/rich-text/plain-text';
import { assertDefined } from '../../platform/utils/collections';
import { type Quotable, withNames } from '../comments/written-addresses';
import type { KindRegistry } from '../registry/kind-registry';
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

export function presentHit(row: HitRow, typed: string, kinds: KindRegistry): SearchHit {
  const { kind, id, name, prefix_code, project_id, comment } = row;
  const project = project_id ? { id: project_id, name: assertDefined(row.project_name) } : null;
  const common = { kind, id, prefix_code, project, week_time_id: row.week_time_id };
  const record = { id: row.record_id, project_id };
  if (comment) {
    const text = plainTextOfComment(parseComment(withNames(comment)), { withAddresses: true });
    const title = excerptAround(text, typed);
    return {
      ...common,
      title,
      url: kinds.linkToComment(row.record_kind, record, id),
      excerpt: name,
    };
  }
  const body = `${plainTextOf(row.rich_text, { withAddresses: true })} ${row.plain_text ?? ''}`;
  return {
    ...common,
    title: name,
    url: kinds.linkTo(kind, record),
    excerpt: excerptAround(body, typed) || null,
  };
}
