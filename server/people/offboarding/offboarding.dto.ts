import { MEMBER_TYPES, type MemberType } from '../../contract/people';
import { IdField } from '../../platform/http/fields/input-fields';
import { LIST, Output } from '../../platform/http/fields/output-fields';
import { LastDay } from '../members/profile.dto';

export class Holding {
  @Output.text({ description: 'In the singular, such as "open task".' }) noun!: string;
  @Output.integer() count!: number;
  @Output.enum(MEMBER_TYPES, {
    ...LIST,
    description: 'Who can take it over. Empty for what is dropped.',
  })
  holders!: MemberType[];
}

export class OffboardMember extends LastDay {
  @IdField({ nullable: true, description: 'Without one, work is left unassigned and seats empty.' })
  successor_id?: string | null;
}
