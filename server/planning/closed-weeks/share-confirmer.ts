import type { Day } from '../../contract/dates';
import { LIMITS } from '../../contract/limits';
import { DayField, IdField, NumberField } from '../../platform/http/fields/input-fields';
import type { Transaction } from '../../platform/unit-of-work/unit-of-work';
import type { WeekOfProject } from '../weeks/weeks.dto';

export class ShareSeen {
  @IdField({ description: 'A task or a bug.' }) record_id!: string;
  @IdField() member_id!: string;
  @NumberField({
    min: 0,
    max: LIMITS.estimateHours * LIMITS.subtasks,
    decimals: 6,
    description: 'The share as it was listed. If it is larger by now, the call is refused.',
  })
  hours!: number;
  @DayField({ nullable: true, description: 'As it was listed. Required if there is one.' })
  postponed_deadline?: Day | null;
  @DayField({
    nullable: true,
    description: 'As it was listed. If it has been postponed further, the call is refused.',
  })
  deadline?: Day | null;
}

/** Implemented by `performance/confirmations`, which planning may not import. */
export abstract class ShareConfirmer {
  /** Without `shares`, all hours completed up to the week's end that the actor may confirm. */
  abstract confirmWeek(tx: Transaction, week: WeekOfProject, shares?: ShareSeen[]): Promise<void>;
}
