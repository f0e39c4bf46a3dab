import { COMMENT_MESSAGES } from '../../contract/comments';
import { LIMITS } from '../../contract/limits';
import { COMMENT_ENTITY_TYPES, type CommentEntityType } from '../../contract/record-kinds';
import { EditOf } from '../../platform/http/edit-of';
import {
  BooleanField,
  EnumField,
  IdField,
  IdsField,
  ObjectsField,
  TextField,
} from '../../platform/http/fields/input-fields';
import { PageQuery, SortedPageQuery } from '../../platform/http/paging';
import { RecordIdField } from '../../platform/http/record-codes';
import { AttachmentInput } from '../files/attachment';

class CommentBody {
  @TextField({
    max: LIMITS.comment,
    multiline: true,
    nullable: true,
    description:
      'Shown as Markdown. Outside code, `@` and an e-mail address or a full name mentions someone in the project.',
  })
  content?: string | null;

  @ObjectsField(AttachmentInput, {
    nullable: true,
    max: LIMITS.attachments,
    tooManyMessage: COMMENT_MESSAGES.tooManyAttachments,
  })
  attachments?: AttachmentInput[] | null;

  @IdsField({
    nullable: true,
    description: 'Added to those that the content names. People outside the project are ignored.',
  })
  mentioned_member_ids?: string[] | null;

  @BooleanField({
    nullable: true,
    description: 'Hides it from Clients. It cannot be changed later.',
  })
  is_internal?: boolean | null;
}

export class CreateComment extends CommentBody {
  @IdField({
    optional: true,
    description: 'Lets a client show the comment before the answer comes.',
  })
  id?: string;

  @RecordIdField()
  entity_id!: string;

  @EnumField(COMMENT_ENTITY_TYPES)
  entity_type!: CommentEntityType;

  @IdField({ nullable: true })
  parent_comment_id?: string | null;
}

export class UpdateComment extends EditOf(CommentBody) {}

export class CommentsQuery extends SortedPageQuery {
  @RecordIdField()
  entity_id!: string;
}

export class CommentCountsQuery extends PageQuery {
  @IdField()
  project_id!: string;

  @EnumField(COMMENT_ENTITY_TYPES)
  entity_type!: CommentEntityType;
}

export class CreateReaction {
  @IdField()
  comment_id!: string;

  @EnumField(['LIKE'], { optional: true })
  type?: 'LIKE';
}
