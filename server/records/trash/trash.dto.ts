import { TRASH_KINDS, type TrashKind } from '../../contract/record-kinds';
import { Person } from '../../platform/access/person';
import { IdField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';

export class TrashQuery extends PageQuery {
  @IdField({
    optional: true,
    description: "Without it, the studio's trash: deleted projects and global documents.",
  })
  project_id?: string;
}

export class RestoredRecord {
  @Output.id() id!: string;
  @Output.enum(TRASH_KINDS) kind!: TrashKind;
  @Output.id(NULLABLE) project_id!: string | null;
  @Output.text() name!: string;
  @Output.text({ description: 'The page that shows it once it is restored.' }) url!: string;
}

export class TrashEntry extends RestoredRecord {
  @Output.text(NULLABLE) prefix_code!: string | null;

  @Output.integer({ description: 'The tasks, sub-tasks, items or steps that went with it.' })
  total_inside!: number;

  @Output.object(Person) deleted_by!: Person;
  @Output.instant() deleted_at!: string;
  @Output.instant() expires_at!: string;
}
