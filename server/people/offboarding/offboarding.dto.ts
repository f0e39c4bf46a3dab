import { MEMBER_TYPES, type MemberType } from '../../contract/people';
import { IdField } from '../../platform/http/fields/input-fields';
import { LIST, Shown } from '../../platform/http/fields/shown';
import { LastDay } from '../members/profile.dto';

export class Holding {
  @Shown.text({ description: 'In the singular, such as "open task".' }) noun!: string;
  @Shown.integer() count!: number;
  @Shown.enum(MEMBER_TYPES, {
    ...LIST,
    description: 'Who can take it over. Empty for what is dropped.',
  })
  holders!: MemberType[];
}

export class OffboardMember extends LastDay {
  @IdField({ nullable: true, description: 'Without one, work is left unassigned and seats empty.' })
  successor_id?: string | null;
}
