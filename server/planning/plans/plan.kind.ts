import { defineMessages } from '../../contract/messages';
import { worksHere } from '../../contract/people';
import { CREDIT_SOURCE_LABELS } from '../../contract/planning';
import { PROJECT_TYPE_LABELS } from '../../contract/projects';
import { Kind, type RecordKind } from '../../records/registry/kind';

@Kind('plan')
export class PlanKind implements RecordKind {
  readonly visibleTo = worksHere;
  readonly log = {
    lines: defineMessages('log', {
      'plan.allocated': '{actor} set the hours of {record}',
      'plan.imported': '{actor} imported hours from {record}',
      'plan.copied': "{actor} copied last week's hours into {record}",
      'plan.booked': '{actor} booked {record}',
      'plan.credits_changed': '{actor} chose what uses credits from the week {record}',
      'plan.budgeted': '{actor} set the time budget of {record}',
      'plan.extended': '{actor} extended the project by {record}',
      'plan.shortened': '{actor} deleted the extended week {record}',
    }),
    labels: defineMessages('logField', {
      tentative_hours: 'Tentative hours',
      used_by: 'Credits are used by',
    }),
    choices: { type: PROJECT_TYPE_LABELS, used_by: CREDIT_SOURCE_LABELS },
  };
}
