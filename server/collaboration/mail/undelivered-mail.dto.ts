import { Person } from '../../people/members/members.dto';
import { Shown } from '../../platform/http/fields/shown';

/** A member whose mail the server has not taken. */
export class UndeliveredMail extends Person {
  @Shown.text() email!: string;
  @Shown.integer() count!: number;
  @Shown.text({ description: 'Why the latest of them failed.' }) reason!: string;
  @Shown.boolean({ description: 'Some of it is not tried again unless an admin asks.' })
  is_refused!: boolean;
}
