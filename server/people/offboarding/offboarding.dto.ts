import { IdField } from '../../platform/http/fields/input-fields';
import { LastDay } from '../members/profile.dto';

export class OffboardMember extends LastDay {
  @IdField({ nullable: true, description: 'Without one, work is left unassigned and seats empty.' })
  successor_id?: string | null;
}
