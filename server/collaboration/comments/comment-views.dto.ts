import { COMMENT_ENTITY_TYPES, type CommentEntityType } from '../../contract/comments';
import { Person } from '../../people/members/members.dto';
import { RecordView } from '../../platform/http/common.dto';
import { NULLABLE, Shown } from '../../platform/http/fields/shown';
import { Attachment } from '../../platform/storage/attachment';
import { ProjectPerson } from '../../work/projects/project-views.dto';

export class Reaction {
  @Shown.id() id!: string;
  @Shown.enum(['LIKE']) type!: 'LIKE';
  @Shown.id() comment_id!: string;
  @Shown.object(Person) member!: Person;
}

class ParentComment {
  @Shown.id() id!: string;
  @Shown.boolean() is_deleted!: boolean;
  @Shown.object(Person, NULLABLE) sender!: Person | null;
  @Shown.text({ description: 'Its start as plain text, with mentions as names.' }) content!: string;
}

export class Comment extends RecordView {
  @Shown.id() project_id!: string;
  @Shown.enum(COMMENT_ENTITY_TYPES) entity_type!: CommentEntityType;
  @Shown.id() entity_id!: string;
  @Shown.text({
    description:
      'Markdown, as it was typed. Mentions have the present address or name, and for Clients the name.',
  })
  content!: string;
  @Shown.boolean() is_internal!: boolean;
  @Shown.id() sender_id!: string;
  @Shown.object(Person) sender!: Person;
  @Shown.id(NULLABLE) parent_comment_id!: string | null;
  @Shown.object(ParentComment, NULLABLE) parent_comment!: ParentComment | null;
  @Shown.list(ProjectPerson) mentioned_members!: ProjectPerson[];
  @Shown.list(Attachment) attachments!: Attachment[];
  @Shown.list(Reaction) reactions!: Reaction[];
  @Shown.integer() like_count!: number;
  @Shown.instant(NULLABLE) edited_at!: string | null;
}

export class CommentCount {
  @Shown.id({ description: 'The record that the comments are on.' }) id!: string;
  @Shown.integer() total!: number;
}
