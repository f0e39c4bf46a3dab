import { TRIBE_TIERS, type TribeTier } from '../../contract/people';
import { Named } from '../../platform/http/common.dto';
import { Shown } from '../../platform/http/fields/shown';

export class Tribe extends Named {
  @Shown.text() slug!: string;
  @Shown.enum(TRIBE_TIERS) tier!: TribeTier;
}
