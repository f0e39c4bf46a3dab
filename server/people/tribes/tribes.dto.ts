import { LIMITS } from '../../contract/limits';
import { TRIBE_TIERS, type TribeTier } from '../../contract/people';
import { Named } from '../../platform/http/common.dto';
import { EditOf } from '../../platform/http/edit-of';
import { EnumField, TextField } from '../../platform/http/fields/input-fields';
import { Output } from '../../platform/http/fields/output-fields';

export class Tribe extends Named {
  @Output.text() slug!: string;
  @Output.enum(TRIBE_TIERS) tier!: TribeTier;
}

export class CreateTribe {
  @TextField({ max: LIMITS.name }) name!: string;
  @TextField({ max: LIMITS.code, optional: true, description: 'Made from the name by default.' })
  slug?: string;
  @EnumField(TRIBE_TIERS, { optional: true }) tier?: TribeTier;
}

export class UpdateTribe extends EditOf(CreateTribe) {}
