import { applyDecorators } from '@nestjs/common';
import { Transform } from 'class-transformer';
import { LIMITS } from '../../contract/limits';
import { TAG_COLORS, type TagColor } from '../../contract/tags';
import { Named, RecordView } from '../../platform/http/common.dto';
import { EditOf } from '../../platform/http/edit-of';
import { TextField, EnumField, IdField, IdsField } from '../../platform/http/fields/input-fields';
import { Output, NULLABLE } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';

export class TagLink extends Named {
  @Output.enum(TAG_COLORS) color!: TagColor;
}

export class Tag extends RecordView {
  @Output.id({ ...NULLABLE, description: 'Null for a studio-wide tag.' }) project_id!:
    string | null;
  @Output.text() name!: string;
  @Output.enum(TAG_COLORS) color!: TagColor;
  @Output.id() created_by!: string;
}

export class CreateTag {
  @TextField({ max: LIMITS.tagName })
  name!: string;

  @EnumField(TAG_COLORS, {
    optional: true,
    description: 'By default one that follows from the name.',
  })
  color?: TagColor;

  @IdField({
    nullable: true,
    description: 'Without it, the tag is studio-wide. An edit can only clear it.',
  })
  project_id?: string | null;
}

export class UpdateTag extends EditOf(CreateTag) {}

export class TagsQuery extends PageQuery {
  @IdField({ optional: true, description: "This project's tags, and the studio-wide ones." })
  project_id?: string;

  @TextField({ max: LIMITS.tagName, optional: true })
  name?: string;
}

/** Sorted as records give them, so that another order is no change. */
export const TagIdsField = (): PropertyDecorator =>
  applyDecorators(
    IdsField({ max: LIMITS.tagsOnRecord }),
    Transform(({ value }: { value: unknown }) => (Array.isArray(value) ? value.toSorted() : value)),
  );
