import { type Day } from '../../contract/dates';
import { type DueSpan, DUE_SPANS, type ServerFilter } from '../../contract/work-items';
import {
  IdsField,
  BooleanField,
  DayField,
  EnumField,
} from '../../platform/http/fields/input-fields';
import { SortedPageQuery } from '../../platform/http/paging';

/** The filters that lists of tasks, of bugs and of both have in common. */
export class WorkFilterQuery extends SortedPageQuery implements ServerFilter {
  @IdsField({ description: 'With any of these tags.' })
  tag_ids?: string[];

  @IdsField()
  creator_ids?: string[];

  @BooleanField()
  is_unassigned?: boolean;

  @BooleanField()
  has_estimate?: boolean;

  @EnumField(DUE_SPANS, { optional: true, description: 'As of the day on which it is read.' })
  due_in?: DueSpan;

  @DayField({ optional: true })
  due_from?: Day;

  @DayField({ optional: true })
  due_to?: Day;

  @BooleanField({
    description: 'Open, planned, and either overdue or carried over from an earlier week.',
  })
  is_late?: boolean;

  @BooleanField({ description: 'By open work, or by an open blocker of its goal.' })
  is_blocked?: boolean;

  @BooleanField({ description: 'I have chosen to follow it.' })
  is_followed?: boolean;
}
