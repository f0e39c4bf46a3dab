import { defineMessages } from '../../contract/messages';
import { formatMoney } from '../../contract/numbers';
import { anyoneSignedIn } from '../../contract/people';
import { Kind, type RecordKind } from '../../records/registry/kind';

@Kind('settings')
export class SettingsKind implements RecordKind {
  readonly visibleTo = anyoneSignedIn;
  readonly log = {
    lines: defineMessages('log', {
      'studio.set_up': '{actor} set up the studio as {record}',
      'studio.updated': '{actor} changed the settings of {record}',
      'studio.sending_resumed': '{actor} resumed mail and Discord posts in {record}',
    }),
    labels: {
      wfh_per_week: 'WFH per week',
      holiday_ot_rate: 'Holiday overtime rate',
      org_chart_url: 'Organisation chart',
    },
    formats: { parking_fee: formatMoney },
  };
}
