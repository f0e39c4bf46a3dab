import { TRASH_KINDS, type TrashKind } from '../../contract/trash';
import { Person } from '../../people/members/members.dto';
import { IdField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';
import { PageQuery } from '../../platform/http/paging';

export class TrashQuery extends PageQuery {
  @IdField({
    optional: true,
    description: "Without it, the studio's trash: deleted projects and global documents.",
  })
  project_id?: string;
}

export class RestoredRecord {
  @Shown.id() id!: string;
  @Shown.enum(TRASH_KINDS) kind!: TrashKind;
  @Shown.id(NULLABLE) project_id!: string | null;
  @Shown.text() name!: string;
  @Shown.text({ description: 'The page that shows it once it is restored.' }) url!: string;
}

export class TrashEntry extends RestoredRecord {
  @Shown.text(NULLABLE) prefix_code!: string | null;

  @Shown.integer({ description: 'The tasks, sub-tasks, items or steps that went with it.' })
  total_inside!: number;

  @Shown.object(Person) deleted_by!: Person;
  @Shown.instant() deleted_at!: string;
  @Shown.instant() expires_at!: string;
}
