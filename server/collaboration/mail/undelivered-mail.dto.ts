import { Person } from '../../people/members/members.dto';
import { BooleanField } from '../../platform/http/fields/input-fields';
import { Shown } from '../../platform/http/fields/shown';
import { PageQuery } from '../../platform/http/paging';

export class UndeliveredMailQuery extends PageQuery {
  @BooleanField({ optional: true, description: 'Leaves out mail that will be tried again.' })
  only_refused?: boolean;
}

/** A member whose mail the server has not taken. */
export class UndeliveredMail extends Person {
  @Shown.text() email!: string;
  @Shown.integer() count!: number;
  @Shown.text({ description: 'Why the latest of them failed.' }) reason!: string;
  @Shown.boolean({ description: 'Some of it is not tried again unless an admin asks.' })
  is_refused!: boolean;
}
