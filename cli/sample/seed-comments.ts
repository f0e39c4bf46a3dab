import type { CommentEntityType } from '../../server/contract/record-kinds';
import { CommentsService } from '../../server/records/comments/comments.service';
import { ReactionsService } from '../../server/records/comments/reactions.service';
import { addressOf } from './people';
import type { SampleComment } from './project-shapes';
import type { SampleStudio } from './sample-studio';

export async function seedComments(
  studio: SampleStudio,
  entity_type: CommentEntityType,
  entity_id: string,
  samples: SampleComment[] = [],
): Promise<void> {
  let previousId: string | undefined;
  for (const { by, text, isInternal, isReply, hasPicture, likedBy = [] } of samples) {
    const input = {
      entity_type,
      entity_id,
      content: text.replace(/@(\w+)/g, (_, who: string) => `@${addressOf(who)}`),
      is_internal: isInternal,
      parent_comment_id: isReply ? previousId : null,
      attachments: hasPicture ? [{ url: await studio.uploadPicture(by) }] : [],
    };
    const { id } = await studio.as(by, CommentsService).create(input);
    for (const who of likedBy) await studio.as(who, ReactionsService).like(id);
    previousId = id;
  }
}
