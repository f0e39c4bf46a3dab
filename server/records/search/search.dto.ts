import { LIMITS } from '../../contract/limits';
import { SEARCH_KINDS, type SearchKind } from '../../contract/record-kinds';
import { Named } from '../../platform/http/common.dto';
import { EnumsField, IdField, TextField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';

export class SearchQuery extends PageQuery {
  @TextField({
    max: LIMITS.searchText,
    nullable: true,
    label: 'Search text',
    description: 'A code such as SHOP-42, or words in any order. Without any, nothing is found.',
  })
  q?: string | null;

  @EnumsField(SEARCH_KINDS)
  kinds?: SearchKind[];

  @IdField({ optional: true })
  project_id?: string;
}

export class SearchHit {
  @Output.enum(SEARCH_KINDS) kind!: SearchKind;
  @Output.id() id!: string;
  @Output.text({ description: "A comment's is a part of its text." }) title!: string;
  @Output.text({ description: 'The page that shows it.' }) url!: string;
  @Output.text(NULLABLE) prefix_code!: string | null;
  @Output.day({ ...NULLABLE, description: "A goal's." }) week_time_id!: string | null;
  @Output.object(Named, NULLABLE) project!: Named | null;

  @Output.text({
    ...NULLABLE,
    description: 'Where the words stand, if not in its title; for a comment, what it is on.',
  })
  excerpt!: string | null;
}
