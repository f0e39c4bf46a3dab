import { Person } from '../../platform/access/person';
import { BooleanField } from '../../platform/http/fields/input-fields';
import { Output } from '../../platform/http/fields/output-fields';
import { PageQuery } from '../../platform/http/paging';

export class UndeliveredMailQuery extends PageQuery {
  @BooleanField({ optional: true, description: 'Leaves out mail that will be tried again.' })
  only_refused?: boolean;
}

/** A member whose mail the server has not taken. */
export class UndeliveredMail extends Person {
  @Output.text() email!: string;
  @Output.integer() count!: number;
  @Output.text({ description: 'Why the latest of them failed.' }) reason!: string;
  @Output.boolean({ description: 'Some of it is not tried again unless an admin asks.' })
  is_refused!: boolean;
}
