import { LIMITS } from '../../contract/limits';
import { Named } from '../../platform/http/common.dto';
import { NumberField, TextField } from '../../platform/http/fields/input-fields';
import { NULLABLE, Output } from '../../platform/http/fields/output-fields';

export class ApiToken extends Named {
  @Output.instant() created_at!: string;
  @Output.instant({ ...NULLABLE, description: 'To within five minutes.' })
  last_used_at!: string | null;
  @Output.instant(NULLABLE) expires_at!: string | null;
}

export class NewApiToken extends ApiToken {
  @Output.text({ description: 'Shown only this once.' }) token!: string;
}

export class CreateApiToken {
  @TextField({ max: LIMITS.name })
  name!: string;

  @NumberField({
    min: 1,
    max: LIMITS.apiTokenDays,
    nullable: true,
    label: 'Days until it expires',
    description: 'Without it, the token does not expire.',
  })
  expires_in_days?: number | null;
}
