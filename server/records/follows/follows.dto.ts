import { FOLLOW_CHOICES, type FollowChoice } from '../../contract/notifications';
import { EnumField } from '../../platform/http/fields/input-fields';
import { Output } from '../../platform/http/fields/output-fields';

export class SetFollow {
  @EnumField(FOLLOW_CHOICES, {
    description: 'By default you hear of what you made, work on or have commented on.',
  })
  choice!: FollowChoice;
}

export class Follow {
  @Output.id({ description: "The record's." }) id!: string;
  @Output.enum(FOLLOW_CHOICES) choice!: FollowChoice;
}
